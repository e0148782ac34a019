-- A skip hire yard's customers, skip sizes, drivers, lorries, hires and invoices.
CREATE TABLE Customers (CustomerNo INTEGER PRIMARY KEY, CustomerName TEXT, AccountType TEXT, Area TEXT, CreditLimit REAL, Telephone TEXT);
INSERT INTO Customers SELECT i, CASE i WHEN 1 THEN 'Brickwell Homes' WHEN 2 THEN 'Norman Gage' WHEN 3 THEN 'Apex Lofts' ELSE person() END, nth(i,'Trade','Domestic'), nth(i,'Bolton','Wigan','Bury'), CASE WHEN i%2 THEN whole(2,20)*500 END, CASE WHEN i%7 THEN '01204 '||whole(300000,899999) END FROM n LIMIT 45;
CREATE TABLE SkipSizes (SizeCode TEXT PRIMARY KEY, SizeName TEXT, Yards INTEGER, Price REAL, UnitsOwned INTEGER);
INSERT INTO SkipSizes VALUES ('S2','Mini',2,110,25),('S4','Midi',4,175,30),('S8','Builders',8,265,48),('S12','Maxi',12,360,14),('S40','Rollonoff',40,720,2);
CREATE TABLE Lorries (LorryNo INTEGER PRIMARY KEY, Reg TEXT, Make TEXT, Mileage INTEGER, MotDue DATE);
INSERT INTO Lorries VALUES (1,'MX17KLP','DAF',212000,'2025-08-14'),(2,'PN20ZRT','Volvo',118500,'2026-01-09'),(3,'DK22HBA','DAF',64000,'2025-10-02'),(4,'MV14EEC','Scania',301200,'2025-07-01'),(5,'PO24WYN','Volvo',9800,'2026-04-22');
CREATE TABLE Drivers (DriverNo INTEGER PRIMARY KEY, DriverName TEXT, LorryNo INTEGER REFERENCES Lorries(LorryNo), HourlyPay REAL, PenaltyPoints INTEGER);
INSERT INTO Drivers VALUES (1,'Terry Ogden',1,16.5,3),(2,'Shaz Malone',2,17,0),(3,'Wojtek Baran',3,15.8,0),(4,'Lee Hirst',4,14.9,6);
CREATE TABLE Hires (HireNo INTEGER PRIMARY KEY, CustomerNo INTEGER REFERENCES Customers(CustomerNo), SizeCode TEXT REFERENCES SkipSizes(SizeCode), DeliveredBy INTEGER REFERENCES Drivers(DriverNo), CollectedBy INTEGER REFERENCES Drivers(DriverNo), DeliveredOn DATE, CollectedOn DATE, WasteType TEXT, Tonnes REAL, OnRoad INTEGER);
INSERT INTO Hires SELECT i, CASE WHEN i<19 THEN i%3+1 ELSE whole(1,41) END, pick('S2','S4','S8','S8','S12'), whole(1,4), NULL, day('2024-01-02','2025-05-31'), NULL, pick('Rubble','Soil','Timber','Mixed','Garden'), NULL, chance(0.3) FROM n LIMIT 270;
UPDATE Hires SET CollectedBy=whole(1,4), CollectedOn=date(DeliveredOn,'+'||whole(1,15)||' days'), Tonnes=amount(0.4,7.5) WHERE HireNo%12;
CREATE TABLE Invoices (InvoiceNo INTEGER PRIMARY KEY, HireNo INTEGER REFERENCES Hires(HireNo), InvoiceDate DATE, Net REAL, Vat REAL, Status TEXT);
INSERT INTO Invoices SELECT 7000+HireNo, HireNo, DeliveredOn, Price, Price*0.2, pick('Paid','Paid','Paid','Overdue','Disputed') FROM Hires JOIN SkipSizes USING (SizeCode) WHERE HireNo%17;
