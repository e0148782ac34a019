-- A fireworks importer selling cases to retailers and display teams.
CREATE TABLE Factories (FactoryID INTEGER PRIMARY KEY, FactoryName TEXT, City TEXT, Country TEXT);
INSERT INTO Factories VALUES (1,'Golden Crane','Liuyang','China'),(2,'Pirotecnia Sol','Valencia','Spain'),(3,'Red Lotus','Liling','China'),(4,'Fuochi Etna','Catania','Italy');
CREATE TABLE Types (TypeID INTEGER PRIMARY KEY, TypeName TEXT, NeedsLicence INTEGER);
INSERT INTO Types VALUES (1,'Rocket',0),(2,'Barrage',0),(3,'Shell',1),(4,'Fountain',0);
CREATE TABLE Fireworks (FireworkID INTEGER PRIMARY KEY, FireworkName TEXT, TypeID INTEGER REFERENCES Types, FactoryID INTEGER REFERENCES Factories, Shots INTEGER, BurnSeconds INTEGER, NoiseDb INTEGER, CaseListPrice REAL, CaseCost REAL, CasesInMagazine INTEGER, Withdrawn INTEGER);
INSERT INTO Fireworks SELECT i, nth(i,'Dragon','Silver','Thunder','Comet','Midnight')||' '||nth(i,'King','Rain','Storm'), nth(i,1,2,3,4), whole(1,4), whole(1,120), whole(5,110), whole(70,120), amount(60,260), amount(20,55), nth(i,90,0,33,210,12,58), i%5=0 FROM n LIMIT 15;
CREATE TABLE Regions (RegionID INTEGER PRIMARY KEY, RegionName TEXT);
INSERT INTO Regions VALUES (1,'North'),(2,'Midlands'),(3,'South');
CREATE TABLE SalesStaff (StaffID INTEGER PRIMARY KEY, GivenName TEXT, FamilyName TEXT, RegionID INTEGER REFERENCES Regions, ManagedBy INTEGER REFERENCES SalesStaff, Quota REAL);
INSERT INTO SalesStaff SELECT i, nth(i,'Guy','Rhona','Vik','Elsa','Barney','Mina'), last_name(), nth(i,1,2,3), nth(i,NULL,1,1,2,2,3), whole(4,12)*10000 FROM n LIMIT 6;
CREATE TABLE Accounts (AccountID INTEGER PRIMARY KEY, TradingName TEXT, AccountType TEXT, City TEXT, LicenceExpiry DATE, BalanceOwed REAL);
INSERT INTO Accounts SELECT i, nth(i,'Bang','Skyhigh','Sparks','Bonfire')||' '||nth(i,'Bros','Direct','Displays','Depot','Club'), nth(i,'Retailer','Display Team','Retailer'), nth(i,'Lewes','Derby','Carlisle','Stoke','Dover'), day('2024-09-01','2027-01-01'), pick(0,amount(100,5000)) FROM n LIMIT 20;
CREATE TABLE Consignments (ConsignmentID INTEGER PRIMARY KEY, AccountID INTEGER REFERENCES Accounts, StaffID INTEGER REFERENCES SalesStaff, OrderDate DATE, DeliverToCity TEXT, Haulier TEXT, HaulageCharge REAL);
INSERT INTO Consignments SELECT i, whole(1,18), whole(1,6), day('2023-01-01','2025-06-14'), pick('Lewes','Derby','Carlisle','Oxford'), pick('Hazline','SafeHaul','Own Van'), amount(30,220) FROM n LIMIT 120;
CREATE TABLE ConsignmentLines (ConsignmentID INTEGER REFERENCES Consignments, FireworkID INTEGER REFERENCES Fireworks, Cases INTEGER, CasePrice REAL);
INSERT INTO ConsignmentLines SELECT i%120+1, whole(1,14), whole(1,25), amount(55,240) FROM n LIMIT 200;
