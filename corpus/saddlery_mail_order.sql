-- A mail-order saddler, with refunds.
CREATE TABLE Riders (RiderID INTEGER PRIMARY KEY, Title TEXT, Forename TEXT, Surname TEXT, City TEXT, Country TEXT, Discipline TEXT, HorsesOwned INTEGER, WantsCatalogue INTEGER);
INSERT INTO Riders SELECT i, pick('Mrs','Ms','Mr','Dr'), CASE i WHEN 1 THEN 'Philippa' ELSE first_name() END, CASE i WHEN 1 THEN 'Hay' ELSE last_name() END, nth(i,'Newmarket','Kildare','Saumur','Hexham'), nth(i,'England','Ireland','France','England'), pick('Dressage','Jumping','Eventing'), whole(0,5), chance(0.6) FROM n LIMIT 45;
CREATE TABLE Operators (OperatorID INTEGER PRIMARY KEY, OperatorName TEXT, SupervisorID INTEGER REFERENCES Operators, Language TEXT, HiredDate DATE);
INSERT INTO Operators VALUES (1,'Verity Cole',NULL,'English','2011-05-03'),(2,'Margaux Petit',1,'French','2018-02-12'),(3,'Niall Foy',1,'English','2020-09-01'),(4,'Josie Tate',3,'English','2023-03-20');
CREATE TABLE Makers (MakerID INTEGER PRIMARY KEY, Maker TEXT, City TEXT, Country TEXT);
INSERT INTO Makers VALUES (1,'Walsall Leather','Walsall','England'),(2,'Selle Loire','Saumur','France'),(3,'Kanpur Tack','Kanpur','India');
CREATE TABLE Tack (TackID INTEGER PRIMARY KEY, Product TEXT, Section TEXT, MakerID INTEGER REFERENCES Makers, CataloguePage INTEGER, CataloguePrice REAL, BuyingPrice REAL, Available INTEGER, OnClearance INTEGER);
INSERT INTO Tack SELECT i, nth(i,'Snaffle Bridle','Turnout Rug','Hoof Pick','Riding Hat','Girth','Stable Rug','Body Brush','Breeches','Martingale','Fly Rug','Mane Comb','Chaps'), nth(i,'Leatherwork','Rugs','Grooming','Riderwear'), nth(i,1,3,2), i*3, amount(25,190), amount(4,22), nth(i,25,60,0,8,140), i%5=2 FROM n LIMIT 12;
CREATE TABLE MailOrders (MailOrderID INTEGER PRIMARY KEY, RiderID INTEGER REFERENCES Riders, OperatorID INTEGER REFERENCES Operators, Received DATE, Despatched DATE, Source TEXT, PostAndPacking REAL);
INSERT INTO MailOrders SELECT i, i%42+1, whole(1,4), day('2023-06-01','2025-06-01'), NULL, pick('Phone','Post','Web'), amount(3,18) FROM n LIMIT 120;
UPDATE MailOrders SET Despatched=date(Received,'+'||whole(0,9)||' days') WHERE chance(0.93);
CREATE TABLE MailOrderItems (MailOrderID INTEGER REFERENCES MailOrders, TackID INTEGER REFERENCES Tack, Number INTEGER, EachPrice REAL);
INSERT INTO MailOrderItems SELECT i%120+1, whole(1,11), whole(1,4), amount(20,180) FROM n LIMIT 200;
CREATE TABLE Refunds (RefundID INTEGER PRIMARY KEY, MailOrderID INTEGER REFERENCES MailOrders, Amount REAL, Reason TEXT);
INSERT INTO Refunds SELECT i, i*4, amount(10,90), pick('Wrong Size','Faulty','Changed Mind') FROM n LIMIT 30;
