-- A county's street lights, feeder pillars and faults, with prefixed names.
CREATE TABLE slRoad (rdKey INTEGER PRIMARY KEY, rdName TEXT, rdParish TEXT, rdSpeedLimit INTEGER, rdConservation TEXT);
INSERT INTO slRoad SELECT i, nth(i,'Station Road','The Green','London Road','Vicarage Lane','Bypass','School Lane','Market Place','Pound Close','Drove End'), nth(i,'Holt','Aylsham','Reepham'), nth(i,30,20,40,30,60,20), nth(i,'No','Yes','No') FROM n LIMIT 9;
CREATE TABLE slLamp (lpKey INTEGER PRIMARY KEY, lpModel TEXT, lpTech TEXT, lpWatts INTEGER, lpLumens INTEGER, lpLifeHrs INTEGER, lpUnitCost REAL);
INSERT INTO slLamp VALUES (1,'Axia','LED',28,3600,100000,180),(2,'Luma','LED',62,8200,90000,265),(3,'Amberglow','Sodium',135,14000,16000,40),(4,'Victoria','Halide',70,5600,12000,420),(5,'Pico','LED',14,1700,80000,120);
CREATE TABLE slColumn (clKey INTEGER PRIMARY KEY, clTag TEXT, clRoad INTEGER REFERENCES slRoad(rdKey), clLamp INTEGER REFERENCES slLamp(lpKey), clFedFrom INTEGER REFERENCES slColumn(clKey), clMaterial TEXT, clHeight INTEGER, clErected DATE, clLastPainted DATE, clDimmed INTEGER);
INSERT INTO slColumn SELECT i, 'L'||(100+i), whole(1,8), whole(1,4), CASE WHEN i>5 THEN i%5+1 END, pick('Steel','Concrete','Aluminium','Cast Iron'), pick(5,6,8,10,12), day('1975-01-01','2020-01-01'), pick(NULL,day('2020-01-01','2025-01-01')), chance(.4) FROM n LIMIT 120;
CREATE TABLE slSpark (spKey INTEGER PRIMARY KEY, spName TEXT, spFirm TEXT, spHourly REAL);
INSERT INTO slSpark VALUES (1,'Ray Amis','Lumicare',42),(2,'Jan Kubiak','Lumicare',38),(3,'Toni Bell','County Works',31),(4,'Abe Lowry','County Works',34);
CREATE TABLE slFault (ftKey INTEGER PRIMARY KEY, ftColumn INTEGER REFERENCES slColumn(clKey), ftKind TEXT, ftSource TEXT, ftFoundBy INTEGER REFERENCES slSpark(spKey), ftFixedBy INTEGER REFERENCES slSpark(spKey), ftRaised DATE, ftCleared DATE, ftCost REAL, ftRecharged REAL);
INSERT INTO slFault SELECT i, whole(1,110), pick('Lamp Out','Lamp Out','Flickering','Day Burner','Knocked Down'), pick('Resident','Police','Night Scout'), NULL, whole(1,4), day('2024-01-01','2025-05-20'), NULL, amount(30,900), pick(0,0,0,amount(30,800)) FROM n LIMIT 160;
UPDATE slFault SET ftFoundBy=whole(1,4) WHERE ftSource='Night Scout';
UPDATE slFault SET ftCleared=date(ftRaised,'+'||whole(1,25)||' days') WHERE ftKey%10;
UPDATE slFault SET ftFixedBy=NULL WHERE ftCleared IS NULL;
