-- Sells crockery and cutlery to hotel groups.
CREATE TABLE HotelGroup (GroupId INTEGER PRIMARY KEY, GroupName TEXT, HeadquartersCity TEXT, AgreedDiscount REAL);
INSERT INTO HotelGroup VALUES (1,'Meridia','Dubai',12),(2,'Nordlys','Oslo',8),(3,'Casa Blanca','Malaga',0),(4,'Regent Row','London',15);
CREATE TABLE Property (PropertyId INTEGER PRIMARY KEY, PropertyName TEXT, GroupId INTEGER REFERENCES HotelGroup, City TEXT, Country TEXT, DiningSeats INTEGER);
INSERT INTO Property SELECT i, nth(i,'Grand','Marina','Park','Plaza','Summit')||' '||nth(i,'Palace','Suites','Resort','Inn'), nth(i,1,2,3,4,1,2), nth(i,'Dubai','London','Lisbon'), nth(i,'UAE','UK','Portugal'), whole(40,500) FROM n LIMIT 20;
CREATE TABLE KeyAccountManager (KamId INTEGER PRIMARY KEY, KamName TEXT, City TEXT, DirectorId INTEGER REFERENCES KeyAccountManager, Salary REAL, Bonus REAL);
INSERT INTO KeyAccountManager VALUES (1,'Yasmin Adel','Dubai',NULL,110000,20000),(2,'Tobias Kent','London',1,68000,9000),(3,'Ines Faria','Lisbon',1,54000,11000),(4,'Rory Blythe','London',2,39000,0);
CREATE TABLE Pottery (PotteryId INTEGER PRIMARY KEY, PotteryName TEXT, Country TEXT);
INSERT INTO Pottery VALUES (1,'Vista Branca','Portugal'),(2,'Solingen Stahl','Germany'),(3,'Bohemia Clear','Czechia');
CREATE TABLE Ware (WareId INTEGER PRIMARY KEY, WareName TEXT, WareClass TEXT, PotteryId INTEGER REFERENCES Pottery, PriceListEach REAL, PurchaseEach REAL, PiecesStocked INTEGER, DishwasherSafe INTEGER);
INSERT INTO Ware SELECT i, nth(i,'Dinner Plate','Steak Knife','Wine Glass','Soup Bowl','Dessert Fork','Champagne Flute','Side Plate','Teaspoon','Tumbler','Espresso Cup','Ladle','Decanter'), nth(i,'Crockery','Cutlery','Glassware'), nth(i,1,2,3), amount(6,30), amount(1,4), nth(i,3200,700,150,0,1800), i%6<>0 FROM n LIMIT 12;
CREATE TABLE Indent (IndentId INTEGER PRIMARY KEY, PropertyId INTEGER REFERENCES Property, KamId INTEGER REFERENCES KeyAccountManager, RaisedOn DATE, Purpose TEXT, CrateCharge REAL);
INSERT INTO Indent SELECT i, whole(1,19), whole(1,4), day('2023-01-01','2025-06-14'), pick('Opening','Top Up','Top Up','Refit'), amount(20,200) FROM n LIMIT 110;
CREATE TABLE IndentLine (IndentId INTEGER REFERENCES Indent, WareId INTEGER REFERENCES Ware, Pieces INTEGER, SoldEach REAL, BrokenInTransit INTEGER);
INSERT INTO IndentLine SELECT i%110+1, whole(1,11), whole(1,40)*12, amount(5,26), pick(0,0,whole(1,9)) FROM n LIMIT 195;
