-- Prints logos on giveaways for companies.
CREATE TABLE BlankSuppliers (SupplierID INTEGER PRIMARY KEY, Supplier TEXT, ContactPerson TEXT, City TEXT, Country TEXT);
INSERT INTO BlankSuppliers VALUES (1,'PlainWear','Jill Amato','Tijuana','Mexico'),(2,'Cup Planet','Wei Lun','Xiamen','China'),(3,'Inkpoint','Rolf Senn','Dayton','USA');
CREATE TABLE Blanks (BlankID INTEGER PRIMARY KEY, Item TEXT, Department TEXT, SupplierID INTEGER REFERENCES BlankSuppliers, BlankCost REAL, CatalogPrice REAL, MinimumRun INTEGER, StockLevel INTEGER, EcoFriendly TEXT);
INSERT INTO Blanks SELECT i, nth(i,'T-Shirt','Mug','Ballpoint','Hoodie','Water Bottle','Notebook','Cap','Tumbler','Lanyard','Polo','Flask','Mouse Pad'), nth(i,'Apparel','Drinkware','Office'), nth(i,1,2,3), amount(0.3,3), amount(4,24), pick(25,50,100,250), nth(i,2000,600,90,0,1400), nth(i,'No','Yes','No','No') FROM n LIMIT 12;
CREATE TABLE Personnel (PersonID INTEGER PRIMARY KEY, FullName TEXT, Function TEXT, City TEXT, ReportsToID INTEGER REFERENCES Personnel, YearlyPay REAL);
INSERT INTO Personnel VALUES (1,'Gail Stern','Owner','Omaha',NULL,120000),(2,'Troy Meeks','Sales','Omaha',1,61000),(3,'Ana Bello','Sales','Tulsa',1,66000),(4,'Kip Norris','Artwork','Omaha',1,58000),(5,'Mona Yi','Artwork','Wichita',4,49000),(6,'Drew Paley','Sales','Wichita',3,43000);
CREATE TABLE Companies (CompanyID INTEGER PRIMARY KEY, Company TEXT, ContactPerson TEXT, Sector TEXT, City TEXT, ReferredByID INTEGER REFERENCES Companies);
INSERT INTO Companies SELECT i, nth(i,'Prairie','Bison','Cobalt','Summit','Lark')||' '||nth(i,'Credit','Software','Motors','Clinic'), person(), nth(i,'Banking','Tech','Auto','Health'), nth(i,'Omaha','Tulsa','Lincoln'), CASE WHEN i>3 AND i%2=0 THEN i%3+1 END FROM n LIMIT 20;
CREATE TABLE PrintJobs (JobID INTEGER PRIMARY KEY, CompanyID INTEGER REFERENCES Companies, SoldByID INTEGER REFERENCES Personnel, DesignedByID INTEGER REFERENCES Personnel, OrderedDate DATE, ProofApprovedDate DATE, EventDate DATE, SetupCharge REAL, RushCharge REAL);
INSERT INTO PrintJobs SELECT i, whole(1,19), pick(2,3,6), pick(4,5), day('2024-01-01','2025-06-05'), NULL,NULL, pick(40,60,95), pick(0,0,0,75,150) FROM n LIMIT 110;
UPDATE PrintJobs SET ProofApprovedDate=CASE WHEN chance(0.88) THEN date(OrderedDate,'+'||whole(1,9)||' days') END, EventDate=date(OrderedDate,'+'||whole(12,70)||' days');
CREATE TABLE JobItems (JobID INTEGER REFERENCES PrintJobs, BlankID INTEGER REFERENCES Blanks, Method TEXT, InkColors INTEGER, Pieces INTEGER, PiecePrice REAL, Spoiled INTEGER);
INSERT INTO JobItems SELECT i%110+1, whole(1,11), pick('Screen','Embroidery','Laser','Digital'), whole(1,5), whole(1,20)*25, amount(3,22), pick(0,0,whole(1,12)) FROM n LIMIT 190;
