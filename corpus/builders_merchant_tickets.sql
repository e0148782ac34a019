-- A builders' merchant: trade accounts buy materials on tickets, collected or delivered.
CREATE TABLE Yard (YardId INTEGER PRIMARY KEY, YardName TEXT, County TEXT);
INSERT INTO Yard VALUES (1,'Stroud','Gloucestershire'),(2,'Frome','Somerset'),(3,'Devizes','Wiltshire'),(4,'Yeovil','Somerset');
CREATE TABLE Account (AccountId INTEGER PRIMARY KEY, TradingName TEXT, ContactName TEXT, Trade TEXT, CreditLimit REAL, OpenedOn TEXT, OnStop INTEGER);
INSERT INTO Account SELECT i, nth(i,'Hobbs & Son','Apex Roofing','JT Brickwork','Greenway Landscapes','Mendip Build','Level Best','Cole Carpentry','Vale Extensions','Top Slate','Patio People','Stonecraft','Nailed It','Fosse Homes','Ridge Right'), person(), nth(i,'builder','roofer','bricklayer','landscaper','builder','plasterer','carpenter'), whole(2,30)*1000, day('2015-01-01','2022-12-31'), i%5=0 FROM n LIMIT 14;
CREATE TABLE MaterialGroup (GroupId INTEGER PRIMARY KEY, GroupName TEXT);
INSERT INTO MaterialGroup VALUES (1,'Aggregates'),(2,'Timber'),(3,'Masonry'),(4,'Roofing'),(5,'Drylining');
CREATE TABLE Material (MaterialId INTEGER PRIMARY KEY, Description TEXT, GroupId INTEGER REFERENCES MaterialGroup(GroupId), ListPrice REAL, WeightKg REAL, InStock INTEGER, MinStock INTEGER);
INSERT INTO Material VALUES (1,'Sharp Sand',1,52,800,40,20),(2,'Pea Gravel',1,58,850,8,15),(3,'Cement',1,7,25,420,200),(4,'OSB Sheet',2,24,22,90,100),(5,'Fence Post',2,14,11,160,50),(6,'Oak Sleeper',2,39,48,0,10),(7,'Concrete Block',3,2.2,18,2400,800),(8,'Steel Lintel',3,61,15,33,10),(9,'Roofing Felt',4,45,30,27,12),(10,'Ridge Tile',4,6,4,300,100),(11,'Plasterboard',5,11,24,140,150),(12,'Lead Flashing',4,88,19,12,5);
CREATE TABLE Ticket (TicketNo INTEGER PRIMARY KEY, AccountId INTEGER REFERENCES Account(AccountId), YardId INTEGER REFERENCES Yard(YardId), SoldAt TEXT, Fulfilment TEXT, DeliveryCharge REAL, Paid INTEGER);
INSERT INTO Ticket SELECT i, whole(1,13), whole(1,4), datetime(day('2023-01-01','2025-06-15'),'+'||whole(420,1020)||' minutes'), nth(i,'delivered','collected'), CASE WHEN i%2=1 THEN whole(3,14)*5 ELSE 0 END, chance(0.85) FROM n LIMIT 260;
CREATE TABLE TicketLine (LineId INTEGER PRIMARY KEY, TicketNo INTEGER REFERENCES Ticket(TicketNo), MaterialId INTEGER REFERENCES Material(MaterialId), Qty INTEGER, UnitPrice REAL);
INSERT INTO TicketLine SELECT i, 1+i%260, whole(1,11), whole(1,40), 0 FROM n LIMIT 600;
UPDATE TicketLine SET UnitPrice=ROUND(pick(1,1,0.9,0.8)*(SELECT ListPrice FROM Material m WHERE m.MaterialId=TicketLine.MaterialId),2);
