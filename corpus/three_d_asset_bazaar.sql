-- Sells 3D models to game and film studios. Each order records the employee who closed it.
CREATE TABLE DimCreator (CreatorKey INTEGER PRIMARY KEY, CreatorName TEXT, Country TEXT, JoinedDate DATE);
INSERT INTO DimCreator VALUES (1,'VoxelVic','Ukraine','2016-02-11'),(2,'MeshMaven','Germany','2017-07-30'),(3,'Lowpoly Lu','Vietnam','2018-01-09'),(4,'RigRat','Germany','2019-05-21');
CREATE TABLE DimPack (PackKey INTEGER PRIMARY KEY, PackName TEXT, CreatorKey INTEGER REFERENCES DimCreator);
INSERT INTO DimPack SELECT i, nth(i,'Wasteland','High Fantasy','Suburbia','Deep Space','Wild West','Jungle'), nth(i,1,2,3,4) FROM n LIMIT 6;
CREATE TABLE DimCategory (CategoryKey INTEGER PRIMARY KEY, CategoryName TEXT);
INSERT INTO DimCategory VALUES (1,'Vehicles'),(2,'Characters'),(3,'Buildings'),(4,'Plants'),(5,'Props');
CREATE TABLE DimAsset (AssetKey INTEGER PRIMARY KEY, AssetName TEXT, PackKey INTEGER REFERENCES DimPack, CategoryKey INTEGER REFERENCES DimCategory, FileFormat TEXT, Polygons INTEGER, SizeMB REAL, IsRigged INTEGER, ListPrice REAL);
INSERT INTO DimAsset SELECT i, nth(i,'Rusty','Royal','Tiny','Alien','Burnt','Giant','Ancient')||' '||nth(i,'Truck','Knight','Barn','Cactus','Crate'), whole(1,6), nth(i,1,2,3,4,5), pick('FBX','OBJ','GLTF'), whole(400,90000), amount(1,400), chance(0.35), whole(8,150) FROM n LIMIT 35;
CREATE TABLE DimBuyer (BuyerKey INTEGER PRIMARY KEY, BuyerName TEXT, BuyerType TEXT, City TEXT, Country TEXT);
INSERT INTO DimBuyer SELECT i, nth(i,'Otter','Prism','Quartz','Raven','Sable','Tundra','Umber')||' '||nth(i,'Games','Films','Interactive','Pictures','Arts'), pick('Indie','Studio','School'), nth(i,'Hamburg','Kyiv','Hanoi','London','Cologne','Dundee'), nth(i,'Germany','Ukraine','Vietnam','UK','Germany','UK') FROM n LIMIT 35;
CREATE TABLE DimEmployee (EmployeeKey INTEGER PRIMARY KEY, EmployeeName TEXT, Role TEXT, ParentEmployeeKey INTEGER REFERENCES DimEmployee, City TEXT, Country TEXT, HireDate DATE, BirthDate DATE);
INSERT INTO DimEmployee SELECT i, nth(i,'Arno Fuchs','Bess Lyle','Cy Doan','Dasha Koval','Ed Munro','Fern Pratt','Goran Ilic','Hedy Blum'), nth(i,'Chief','Sales Lead','Seller','Seller','Seller','Seller','Curator','Curator'), nth(i,NULL,1,2,2,2,2,1,1), nth(i,'Hamburg','London'), nth(i,'Germany','UK'), date('2016-08-01','+'||(i*200)||' days'), day('1972-01-01','1998-01-01') FROM n LIMIT 8;
CREATE TABLE OrderHeader (OrderKey INTEGER PRIMARY KEY, OrderNumber TEXT, BuyerKey INTEGER REFERENCES DimBuyer, EmployeeKey INTEGER REFERENCES DimEmployee, OrderDate DATE, BillCountry TEXT, Status TEXT, TaxAmount REAL, OrderAmount REAL);
INSERT INTO OrderHeader SELECT i, 'AB-'||(700+i), whole(1,31), whole(2,6), day('2022-01-01','2024-12-31'),NULL,pick('Paid','Paid','Paid','Pending','Disputed'),0,0 FROM n LIMIT 150;
CREATE TABLE OrderLine (LineKey INTEGER PRIMARY KEY, OrderKey INTEGER REFERENCES OrderHeader, AssetKey INTEGER REFERENCES DimAsset, Units INTEGER, SoldAtPrice REAL, Discount REAL);
INSERT INTO OrderLine SELECT i, CASE WHEN i<=150 THEN i ELSE whole(1,150) END, whole(1,29), whole(1,5), whole(8,145), pick(0,0,0.1,0.3) FROM n LIMIT 340;
UPDATE OrderHeader AS h SET BillCountry=(SELECT Country FROM DimBuyer b WHERE b.BuyerKey=h.BuyerKey), OrderAmount=(SELECT ROUND(SUM(Units*SoldAtPrice*(1-Discount)),2) FROM OrderLine l WHERE l.OrderKey=h.OrderKey);
UPDATE OrderHeader SET TaxAmount=ROUND(OrderAmount*0.19,2);
