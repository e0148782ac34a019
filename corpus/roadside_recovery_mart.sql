-- A breakdown club's warehouse of callouts.
CREATE TABLE DimPlan (PlanKey INTEGER PRIMARY KEY, PlanNm TEXT, AnnualPrem REAL, ExcessAmt REAL, HomeStartFlg INTEGER, EuropeFlg INTEGER);
INSERT INTO DimPlan VALUES (1,'Basic',39,40,0,0),(2,'Plus',79,20,1,0),(3,'Complete',129,0,1,1),(4,'Fleet',210,0,0,1);
CREATE TABLE DimMember (MemberKey INTEGER PRIMARY KEY, MemberNm TEXT, PlanKey INTEGER REFERENCES DimPlan(PlanKey), CarMake TEXT, CarYr INTEGER, JoinDt DATE, RenewDt DATE, LapsedFlg INTEGER);
INSERT INTO DimMember SELECT i, CASE i WHEN 1 THEN 'Sheila Crane' ELSE person() END, whole(1,4), pick('Ford','Toyota','Fiat','Skoda','Audi'), whole(2004,2024), day('2010-01-01','2023-12-01'), day('2025-06-16','2026-06-01'), chance(.15) FROM n LIMIT 80;
CREATE TABLE DimPatrol (PatrolKey INTEGER PRIMARY KEY, PatrolNm TEXT, VehTyp TEXT, ContractorFlg INTEGER);
INSERT INTO DimPatrol SELECT i, nth(i,'Gary Boon','Nadia Karim','Lee Fenton','Shona Reid','Marek Zajac','Will Amos'), nth(i,'Van','Van','Flatbed','Motorbike'), i>4 FROM n LIMIT 6;
CREATE TABLE DimPlace (PlaceKey INTEGER PRIMARY KEY, PlaceNm TEXT, RegionNm TEXT, RuralFlg INTEGER);
INSERT INTO DimPlace SELECT i, nth(i,'Carlisle','Lincoln','Brecon','Swindon','Buxton','Preston','Tenby'), nth(i,'North','Midlands','Wales','South','Midlands','North','Wales'), i IN (3,5,7) FROM n LIMIT 7;
CREATE TABLE FactCallout (CalloutKey INTEGER PRIMARY KEY, MemberKey INTEGER REFERENCES DimMember(MemberKey), PatrolKey INTEGER REFERENCES DimPatrol(PatrolKey), ScenePlaceKey INTEGER REFERENCES DimPlace(PlaceKey), TowToPlaceKey INTEGER REFERENCES DimPlace(PlaceKey), CallDttm DATETIME, FaultDesc TEXT, WaitMins INTEGER, WorkMins INTEGER, TowMiles INTEGER, CostAmt REAL, CsatScore INTEGER, MotorwayFlg INTEGER);
INSERT INTO FactCallout SELECT i, (i-1)%23+1+pick(0,0,23,46), whole(1,6), whole(1,7), pick(NULL,NULL,whole(1,7)), moment('2024-01-01','2025-06-15'), pick('Battery','Battery','Puncture','Clutch','Overheating','Wrong Fuel'), whole(12,150), whole(8,90), 0, amount(35,420), pick(NULL,whole(1,10),whole(6,10)), chance(.25) FROM n LIMIT 200;
UPDATE FactCallout SET TowMiles=whole(3,160) WHERE TowToPlaceKey IS NOT NULL;
