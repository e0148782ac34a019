-- Sells engraved awards to clubs.
CREATE TABLE Sport (SportId INTEGER PRIMARY KEY, SportName TEXT);
INSERT INTO Sport VALUES (1,'Football'),(2,'Darts'),(3,'Swimming'),(4,'Dance');
CREATE TABLE Club (ClubId INTEGER PRIMARY KEY, ClubName TEXT, SportId INTEGER REFERENCES Sport, Secretary TEXT, Town TEXT, Members INTEGER, IsJunior INTEGER);
INSERT INTO Club SELECT i, nth(i,'Ashton','Brook','Carlton','Denton','Eastgate')||' '||nth(i,'Rovers','Arrows','Dolphins','Steps'), nth(i,1,2,3,4), person(), nth(i,'Oldham','Bury','Rochdale'), whole(15,400), chance(0.5) FROM n LIMIT 20;
CREATE TABLE Engraver (EngraverId INTEGER PRIMARY KEY, EngraverName TEXT, Town TEXT, MasterId INTEGER REFERENCES Engraver, TimeServedYears INTEGER, WeeklyPay REAL);
INSERT INTO Engraver VALUES (1,'Harold Finch','Bury',NULL,34,760),(2,'Suze Akhtar','Oldham',1,12,610),(3,'Leo Marsden','Bury',1,7,540),(4,'Pip Garner','Rochdale',2,1,380);
CREATE TABLE Foundry (FoundryId INTEGER PRIMARY KEY, FoundryName TEXT, Town TEXT, Country TEXT);
INSERT INTO Foundry VALUES (1,'Coppe Milano','Monza','Italy'),(2,'Jewel Quarter','Birmingham','England'),(3,'Zhong Awards','Zhongshan','China');
CREATE TABLE Award (AwardId INTEGER PRIMARY KEY, AwardName TEXT, AwardType TEXT, Material TEXT, FoundryId INTEGER REFERENCES Foundry, HeightCm INTEGER, BrochurePrice REAL, BlankCost REAL, InStockroom INTEGER);
INSERT INTO Award SELECT i, nth(i,'Champion','Laurel','Victory','Star')||' '||nth(i,'Cup','Medal','Shield'), nth(i,'Cup','Medal','Shield'), nth(i,'Pewter','Resin','Glass','Resin','Oak'), nth(i,1,3,2), nth(i,whole(15,50),5,whole(10,30)), amount(6,70), amount(1,5), nth(i,40,900,12,0,150) FROM n LIMIT 12;
CREATE TABLE WorkOrder (WorkOrderId INTEGER PRIMARY KEY, ClubId INTEGER REFERENCES Club, EngraverId INTEGER REFERENCES Engraver, TakenOn DATE, PresentationOn DATE, FinishedOn DATE, LogoFee REAL);
INSERT INTO WorkOrder SELECT i, whole(1,19), whole(1,4), day('2023-06-01','2025-05-20'), NULL,NULL, pick(0,0,15,30) FROM n LIMIT 110;
UPDATE WorkOrder SET PresentationOn=date(TakenOn,'+'||whole(14,50)||' days'), FinishedOn=CASE WHEN chance(0.9) THEN date(TakenOn,'+'||whole(2,22)||' days') END;
CREATE TABLE WorkOrderAward (WorkOrderId INTEGER REFERENCES WorkOrder, AwardId INTEGER REFERENCES Award, Inscription TEXT, Quantity INTEGER, PriceEach REAL);
INSERT INTO WorkOrderAward SELECT i%110+1, whole(1,11), pick('Winner','Runner Up','Most Improved','League Winner',NULL), whole(1,40), amount(5,60) FROM n LIMIT 195;
