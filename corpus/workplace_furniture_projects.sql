-- Office furniture sold to firms, with warehouses.
CREATE TABLE Client (ClientID INTEGER PRIMARY KEY, LegalName TEXT, BuyerName TEXT, BuyerTitle TEXT, HeadOfficeCity TEXT, Country TEXT, PublicSector TEXT);
INSERT INTO Client SELECT i, nth(i,'Argent','Baltic','Civic','Dynamo','Elm','Forum')||' '||nth(i,'Bank','Media','Council','Systems','Health'), person(), pick('Facilities Manager','Office Manager','Procurement Lead'), nth(i,'Tallinn','Riga','Helsinki','Tartu'), nth(i,'Estonia','Latvia','Finland','Estonia'), nth(i,'No','No','Yes','No','Yes') FROM n LIMIT 22;
CREATE TABLE Planner (PlannerID INTEGER PRIMARY KEY, FirstName TEXT, LastName TEXT, City TEXT, HeadID INTEGER REFERENCES Planner, DateOfBirth DATE, DateHired DATE);
INSERT INTO Planner SELECT i, nth(i,'Kadri','Janis','Aino','Mart','Liene','Eero'), nth(i,'Tamm','Ozols','Laine','Saar','Berzina','Koski'), nth(i,'Tallinn','Riga','Helsinki'), nth(i,NULL,1,1,1,2,3), day('1968-01-01','1999-01-01'), day('2019-01-01','2023-01-01') FROM n LIMIT 6;
CREATE TABLE Workshop (WorkshopID INTEGER PRIMARY KEY, WorkshopName TEXT, Country TEXT, LeadTimeWeeks INTEGER);
INSERT INTO Workshop VALUES (1,'Birchform','Finland',4),(2,'Meblex','Poland',6),(3,'Sedia','Italy',10);
CREATE TABLE Furniture (FurnitureID INTEGER PRIMARY KEY, Model TEXT, Category TEXT, Finish TEXT, WorkshopID INTEGER REFERENCES Workshop, RRP REAL, ExWorksCost REAL, AssemblyMinutes INTEGER, IsAdjustable INTEGER);
INSERT INTO Furniture SELECT i, nth(i,'Rise','Ergo','Vault','Hush','Bench','Perch','Tambour','Nook','Pivot','Mesh','Locker','Huddle'), nth(i,'Desk','Chair','Storage','Booth'), nth(i,'Oak','Black','White'), whole(1,3), whole(30,150)*10, whole(9,28)*10, whole(5,120), i%4 IN (1,2) FROM n LIMIT 12;
CREATE TABLE Warehouse (WarehouseID INTEGER PRIMARY KEY, City TEXT, PalletSpaces INTEGER);
INSERT INTO Warehouse VALUES (1,'Tallinn',800),(2,'Riga',450),(3,'Kaunas',1200);
CREATE TABLE Inventory (WarehouseID INTEGER REFERENCES Warehouse, FurnitureID INTEGER REFERENCES Furniture, Quantity INTEGER, LastCounted DATE);
INSERT INTO Inventory SELECT WarehouseID, FurnitureID, pick(0,whole(1,80),whole(1,80),whole(1,80)), day('2024-06-01','2025-06-01') FROM Warehouse, Furniture;
CREATE TABLE Fitout (FitoutID INTEGER PRIMARY KEY, ClientID INTEGER REFERENCES Client, PlannerID INTEGER REFERENCES Planner, SiteCity TEXT, SignedDate DATE, InstalledDate DATE, InstallFee REAL);
INSERT INTO Fitout SELECT i, whole(1,20), whole(1,6), pick('Tallinn','Riga','Helsinki','Vilnius'), day('2023-01-01','2025-04-01'), NULL, whole(2,30)*100 FROM n LIMIT 90;
UPDATE Fitout SET InstalledDate=date(SignedDate,'+'||whole(14,70)||' days') WHERE chance(0.88);
CREATE TABLE FitoutItem (FitoutID INTEGER REFERENCES Fitout, FurnitureID INTEGER REFERENCES Furniture, Quantity INTEGER, ContractPrice REAL);
INSERT INTO FitoutItem SELECT i%90+1, whole(1,11), whole(1,50), whole(29,130)*10 FROM n LIMIT 190;
