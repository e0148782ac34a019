-- Rents lighting and sound kit to productions.
CREATE TABLE Brands (BrandID INTEGER PRIMARY KEY, Brand TEXT, Country TEXT);
INSERT INTO Brands VALUES (1,'Lumora','Denmark'),(2,'Tonwerk','Germany'),(3,'Trussco','Italy'),(4,'Nebula','Germany');
CREATE TABLE Kit (KitID INTEGER PRIMARY KEY, KitName TEXT, Department TEXT, BrandID INTEGER REFERENCES Brands, BookRate REAL, ReplacementValue REAL, UnitsOwned INTEGER, UnitsInRepair INTEGER, WeightKg REAL, Watts INTEGER);
INSERT INTO Kit SELECT i, nth(i,'Moving Head','Subwoofer','Box Truss','Hazer','Follow Spot','Radio Mic','Chain Hoist','Snow Machine','LED Batten','Mixing Desk','Ground Stand','Confetti Cannon'), nth(i,'Lighting','Sound','Rigging','Effects'), nth(i,1,2,3,4), whole(10,120), whole(3,60)*100, whole(6,60), nth(i,0,2,0,1,0), amount(1,60), whole(1,20)*100 FROM n LIMIT 12;
CREATE TABLE Branches (BranchID INTEGER PRIMARY KEY, City TEXT, FloorArea INTEGER);
INSERT INTO Branches VALUES (1,'Leeds',900),(2,'Glasgow',650),(3,'Cardiff',400);
CREATE TABLE Crew (CrewID INTEGER PRIMARY KEY, FullName TEXT, Position TEXT, BranchID INTEGER REFERENCES Branches, SupervisorID INTEGER REFERENCES Crew, BirthDate DATE, JoinDate DATE);
INSERT INTO Crew SELECT i, nth(i,'Moira Keane','Dan Sato','Femi Cole','Rhys Bevan','Ada Lund','Kit Farrow','Sol Vega'), nth(i,'Head of Hire','Coordinator','Coordinator','Technician'), nth(i,1,2,3), nth(i,NULL,1,1,2,2,3,1), day('1965-01-01','2000-01-01'), day('2018-01-01','2024-01-01') FROM n LIMIT 7;
CREATE TABLE Hirers (HirerID INTEGER PRIMARY KEY, Company TEXT, ContactName TEXT, City TEXT, IsCharity INTEGER);
INSERT INTO Hirers SELECT i, nth(i,'Lantern','Red Door','Tidal','Magpie','Northlight')||' '||nth(i,'Theatre','Events','Opera'), person(), nth(i,'Leeds','York','Glasgow','Cardiff'), i%4=2 FROM n LIMIT 15;
CREATE TABLE Hires (HireID INTEGER PRIMARY KEY, HirerID INTEGER REFERENCES Hirers, BookedByID INTEGER REFERENCES Crew, VenueCity TEXT, OutDate DATE, DueBack DATE, ReturnedDate DATE, TransportFee REAL, Deposit REAL);
INSERT INTO Hires SELECT i, whole(1,14), whole(1,6), pick('Leeds','York','Glasgow','Bristol'), day('2024-01-01','2025-06-01'), NULL,NULL, whole(0,8)*25, whole(1,10)*100 FROM n LIMIT 100;
UPDATE Hires SET DueBack=date(OutDate,'+7 days'), ReturnedDate=CASE WHEN chance(0.9) THEN date(OutDate,'+'||whole(2,11)||' days') END;
CREATE TABLE HireItems (HireID INTEGER REFERENCES Hires, KitID INTEGER REFERENCES Kit, Quantity INTEGER, AgreedPrice REAL, CameBackDamaged INTEGER);
INSERT INTO HireItems SELECT i%100+1, whole(1,11), whole(1,6), whole(20,200), chance(0.1) FROM n LIMIT 200;
