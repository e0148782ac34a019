-- Sells swimming pool supplies to pool owners.
CREATE TABLE PoolOwners (OwnerID INTEGER PRIMARY KEY, OwnerName TEXT, City TEXT, State TEXT, PoolType TEXT, Gallons INTEGER, Commercial INTEGER);
INSERT INTO PoolOwners SELECT i, CASE i WHEN 1 THEN 'Dale Hutton' ELSE person() END, nth(i,'Mesa','Tucson','Reno','Henderson'), nth(i,'Arizona','Arizona','Nevada','Nevada'), pick('Saltwater','Chlorine','Spa'), whole(1,60)*1000, chance(0.25) FROM n LIMIT 40;
CREATE TABLE Techs (TechID INTEGER PRIMARY KEY, TechName TEXT, City TEXT, SupervisorID INTEGER REFERENCES Techs, HourlyRate REAL, CertifiedOn DATE);
INSERT INTO Techs VALUES (1,'Rita Salas','Mesa',NULL,34,'2012-04-02'),(2,'Chad Boyle','Reno',1,27,'2018-06-11'),(3,'Nita Yazzie','Tucson',1,26,'2020-03-09'),(4,'Cole Finn','Reno',2,19,NULL),(5,'Max Ortega','Mesa',3,21,'2024-02-19');
CREATE TABLE Distributors (DistributorID INTEGER PRIMARY KEY, DistributorName TEXT, State TEXT, FreeFreightOver REAL);
INSERT INTO Distributors VALUES (1,'AquaSource','Nevada',1500),(2,'BlueChem','Texas',2500),(3,'Pumpline','California',800);
CREATE TABLE Aisles (AisleID INTEGER PRIMARY KEY, AisleName TEXT);
INSERT INTO Aisles VALUES (1,'Chemicals'),(2,'Equipment'),(3,'Toys');
CREATE TABLE Supplies (SupplyID INTEGER PRIMARY KEY, SupplyName TEXT, AisleID INTEGER REFERENCES Aisles, DistributorID INTEGER REFERENCES Distributors, StickerPrice REAL, DealerCost REAL, ShelfCount INTEGER, IncomingCount INTEGER);
INSERT INTO Supplies SELECT i, nth(i,'Shock','Sand Filter','Flamingo Float','Algaecide','Heat Pump','Dive Rings','Muriatic Acid','Robot Cleaner','Noodle','Clarifier','Cartridge Filter','Water Hoop'), nth(i,1,2,3), nth(i,2,3,1), nth(i,25,600,12)+i*2, nth(i,11,380,4)+i, nth(i,90,4,35,0,17), pick(0,0,12,48) FROM n LIMIT 12;
CREATE TABLE Stops (StopID INTEGER PRIMARY KEY, OwnerID INTEGER REFERENCES PoolOwners, TechID INTEGER REFERENCES Techs, StopDate DATE, TripCharge REAL, PhReading REAL);
INSERT INTO Stops SELECT i, i%37+1, whole(1,5), day('2024-01-01','2025-06-14'), pick(0,25,45), amount(6.7,8.4) FROM n LIMIT 125;
CREATE TABLE StopSupplies (StopID INTEGER REFERENCES Stops, SupplyID INTEGER REFERENCES Supplies, Count INTEGER, BilledEach REAL);
INSERT INTO StopSupplies SELECT i%125+1, whole(1,11), whole(1,4), 0 FROM n LIMIT 200;
ALTER TABLE StopSupplies RENAME COLUMN Count TO Units;
UPDATE StopSupplies SET BilledEach=(SELECT StickerPrice FROM Supplies s WHERE s.SupplyID=StopSupplies.SupplyID)-pick(0,0,3);
