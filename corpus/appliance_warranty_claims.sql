-- An appliance maker's warranty system: models, registered units, repair agents, claims and parts used.
CREATE TABLE wrModel (wrMdlId INTEGER PRIMARY KEY, wrMdlName TEXT, wrMdlLine TEXT, wrMdlPlant TEXT, wrMdlRrp REAL, wrMdlCoverMths INTEGER);
INSERT INTO wrModel VALUES (1,'AquaSpin','Washer','Lodz',449,24),(2,'AquaSpin Plus','Washer','Bursa',599,60),(3,'FrostLine','Fridge','Lodz',729,36),(4,'PolarBox','Fridge','Monterrey',389,24),(5,'BakeMaster','Oven','Bursa',519,24),(6,'SteamChef','Oven','Monterrey',899,36),(7,'BreezeDry','Dryer','Lodz',479,12),(8,'EcoDry','Dryer','Bursa',649,60);
CREATE TABLE wrUnit (wrUntId INTEGER PRIMARY KEY, wrUntMdlId INTEGER REFERENCES wrModel(wrMdlId), wrUntSerial TEXT, wrUntOwner TEXT, wrUntDealer TEXT, wrUntBuyDt DATE, wrUntPaid REAL, wrUntExtYn TEXT);
INSERT INTO wrUnit SELECT i, whole(1,7), 'SN'||(7000+i), CASE i WHEN 1 THEN 'Edith Marsh' ELSE person() END, pick('Homeworld','Sparks','Kitchen Depot'), day('2021-01-01','2023-12-31'), whole(300,900), pick('Y','N','N') FROM n LIMIT 150;
CREATE TABLE wrAgent (wrAgtId INTEGER PRIMARY KEY, wrAgtName TEXT, wrAgtRegion TEXT, wrAgtHrRate REAL, wrAgtVans INTEGER);
INSERT INTO wrAgent VALUES (1,'Fixwell','East',48,6),(2,'Rapid Repair','West',62,11),(3,'Homecare','East',41,3),(4,'Mendit','Central',55,8),(5,'Toolbox','West',39,2),(6,'Spanner Bros','Central',44,1);
CREATE TABLE wrClaim (wrClmId INTEGER PRIMARY KEY, wrClmUntId INTEGER REFERENCES wrUnit(wrUntId), wrClmAgtId INTEGER REFERENCES wrAgent(wrAgtId), wrClmSymptom TEXT, wrClmStatus TEXT, wrClmOpenDt DATE, wrClmCloseDt DATE, wrClmLabHrs REAL, wrClmAmt REAL);
INSERT INTO wrClaim SELECT i, CASE WHEN i<3 THEN 1 ELSE whole(1,125) END, whole(1,5), pick('Leaking','Noisy','No Power','Door Fault','Overheating'), pick('settled','settled','settled','rejected','open'), day('2024-01-01','2025-05-15'), NULL, whole(1,10)/2.0, amount(40,520) FROM n LIMIT 260;
UPDATE wrClaim SET wrClmCloseDt=date(wrClmOpenDt,'+'||whole(1,30)||' days') WHERE wrClmStatus<>'open';
CREATE TABLE wrPartUse (wrPrtId INTEGER PRIMARY KEY, wrPrtClmId INTEGER REFERENCES wrClaim(wrClmId), wrPrtDesc TEXT, wrPrtQty INTEGER, wrPrtUnitCost REAL);
INSERT INTO wrPartUse SELECT i, whole(1,240), pick('Drain Pump','Thermostat','Control Board','Hinge','Gasket'), whole(1,3), amount(4,120) FROM n LIMIT 330;
