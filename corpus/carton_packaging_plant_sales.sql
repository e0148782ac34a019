-- Sells boxes and tape; orders ship in part.
CREATE TABLE Territory (TerritoryCode INTEGER PRIMARY KEY, Territory TEXT);
INSERT INTO Territory VALUES (1,'Pacific'),(2,'Mountain'),(3,'Gulf');
CREATE TABLE Salesperson (SalespersonCode INTEGER PRIMARY KEY, Name TEXT, TerritoryCode INTEGER REFERENCES Territory, BossCode INTEGER REFERENCES Salesperson, SalesGoal REAL, CarAllowance REAL, Extension TEXT);
INSERT INTO Salesperson SELECT i, nth(i,'Hank Ruiz','Joy Tam','Cal Boone','Dina Roth','Wes Pryor','Lupe Vela'), nth(i,1,2,3), nth(i,NULL,1,1,1,2,3), whole(5,20)*10000, pick(0,400,650), '2'||(10+i) FROM n LIMIT 6;
CREATE TABLE Converter (ConverterCode INTEGER PRIMARY KEY, Name TEXT, City TEXT, State TEXT, MinOrderValue REAL);
INSERT INTO Converter VALUES (1,'Flute Brothers','Tacoma','Washington',2000),(2,'Stickwell','Houston','Texas',500),(3,'AirCush','Reno','Nevada',1200);
CREATE TABLE Sku (SkuCode INTEGER PRIMARY KEY, Name TEXT, Line TEXT, ConverterCode INTEGER REFERENCES Converter, RecycledPct INTEGER, BookPrice REAL, AvgCost REAL, BundlesOnHand INTEGER, SafetyStock INTEGER, BinLocation TEXT);
INSERT INTO Sku SELECT i, nth(i,'Pizza Box','Kraft Tape','Bubble Roll','Wardrobe Box','Fragile Tape','Packing Peanuts','Wine Shipper','Strapping','Air Pillows','Book Mailer','Masking Tape','Foam Corners'), nth(i,'Cartons','Closures','Void Fill'), nth(i,1,2,3), pick(0,30,70,100), amount(15,60), amount(4,12), nth(i,900,40,310,0,120), whole(50,200), nth(i,'A','B','C')||i FROM n LIMIT 12;
CREATE TABLE Account (AccountCode INTEGER PRIMARY KEY, Name TEXT, Industry TEXT, City TEXT, State TEXT, Terms TEXT, TaxExempt INTEGER);
INSERT INTO Account SELECT i, nth(i,'Bluejay','Canyon','Redwood','Pelican','Sierra')||' '||nth(i,'Movers','Foods','Books','Winery'), nth(i,'Moving','Food','Retail','Food'), nth(i,'Fresno','Denver','Houston'), nth(i,'California','Colorado','Texas'), pick('Net 30','Net 60','Prepaid'), chance(0.25) FROM n LIMIT 20;
CREATE TABLE SalesOrder (OrderNo INTEGER PRIMARY KEY, AccountCode INTEGER REFERENCES Account, SalespersonCode INTEGER REFERENCES Salesperson, Entered DATE, Status TEXT, PalletCharge REAL, CustomerPO TEXT);
INSERT INTO SalesOrder SELECT 500+i, whole(1,19), whole(1,6), day('2023-06-01','2025-06-14'), pick('Complete','Complete','Open','On Hold'), whole(0,6)*18, pick(NULL,'PO'||whole(100,999),'PO'||whole(100,999)) FROM n LIMIT 110;
CREATE TABLE SalesOrderLine (OrderNo INTEGER REFERENCES SalesOrder, SkuCode INTEGER REFERENCES Sku, QtyOrdered INTEGER, QtyShipped INTEGER, Price REAL);
INSERT INTO SalesOrderLine SELECT 501+i%110, whole(1,11), whole(2,20)*10, 0, amount(13,55) FROM n LIMIT 200;
UPDATE SalesOrderLine SET QtyShipped=pick(QtyOrdered,QtyOrdered,QtyOrdered,QtyOrdered-10,0);
