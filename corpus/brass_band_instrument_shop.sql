-- A small chain selling band instruments and accessories.
CREATE TABLE Shop (ShopNo INTEGER PRIMARY KEY, ShopName TEXT, Town TEXT, MonthlyRent REAL, OpenedYear INTEGER);
INSERT INTO Shop VALUES (1,'Arcade','Bolton',2400,1998),(2,'Quayside','Hull',1800,2011),(3,'Minster','Ripon',1300,2019);
CREATE TABLE Assistant (AssistantNo INTEGER PRIMARY KEY, Forename TEXT, Surname TEXT, ShopNo INTEGER REFERENCES Shop, ManagerNo INTEGER REFERENCES Assistant, HourlyPay REAL, PartTime TEXT);
INSERT INTO Assistant SELECT i, nth(i,'Edith','Noel','Pria','Walt','Imogen','Seb','Yara','Hugh'), last_name(), nth(i,1,2,3), nth(i,NULL,1,1,1,2,3,1,2), amount(11,22), nth(i,'No','No','Yes','No','Yes') FROM n LIMIT 8;
CREATE TABLE Vendor (VendorNo INTEGER PRIMARY KEY, VendorName TEXT, Country TEXT, PaymentTermsDays INTEGER);
INSERT INTO Vendor VALUES (1,'Hallam Brass','UK',30),(2,'Sakura Winds','Japan',60),(3,'Vogt','Germany',14),(4,'Reedworks','UK',45);
CREATE TABLE Item (Sku INTEGER PRIMARY KEY, Description TEXT, Section TEXT, VendorNo INTEGER REFERENCES Vendor, TicketPrice REAL, TradeCost REAL, SecondHand TEXT);
INSERT INTO Item SELECT i, nth(i,'Cornet','Clarinet','Snare Drum','Valve Oil','Tuba','Oboe','Cymbals','Music Stand','Trombone','Flute','Glockenspiel','Practice Mute'), nth(i,'Brass','Woodwind','Percussion','Accessories'), nth(i,1,2,3,4,2), nth(i,600,450,220,8)+i*5, nth(i,350,260,130,3)+i, nth(i,'No','No','No','No','Yes') FROM n LIMIT 12;
CREATE TABLE ShopStock (ShopNo INTEGER REFERENCES Shop, Sku INTEGER REFERENCES Item, OnHand INTEGER, PRIMARY KEY (ShopNo,Sku));
INSERT INTO ShopStock SELECT ShopNo, Sku, CASE WHEN (ShopNo+Sku)%5=0 THEN 0 ELSE whole(1,14) END FROM Shop, Item;
CREATE TABLE Player (PlayerNo INTEGER PRIMARY KEY, PlayerName TEXT, Town TEXT, Band TEXT, IsStudent INTEGER);
INSERT INTO Player SELECT i, CASE i WHEN 1 THEN 'Alma Reid' ELSE person() END, pick('Bolton','Hull','Wigan','Ripon'), pick('Dyke Mills','Harbour Silver','Youth Winds',NULL), chance(0.3) FROM n LIMIT 35;
CREATE TABLE Receipt (ReceiptNo INTEGER PRIMARY KEY, ShopNo INTEGER REFERENCES Shop, AssistantNo INTEGER REFERENCES Assistant, PlayerNo INTEGER REFERENCES Player, SoldAt DATETIME, Tender TEXT);
INSERT INTO Receipt SELECT i, whole(1,3), whole(1,7), i%32+1, moment('2024-01-01','2025-06-14'), pick('Card','Cash','Finance') FROM n LIMIT 130;
CREATE TABLE ReceiptItem (ReceiptNo INTEGER REFERENCES Receipt, Sku INTEGER REFERENCES Item, Units INTEGER, SoldPrice REAL);
INSERT INTO ReceiptItem SELECT i%130+1, whole(1,12), pick(1,1,2,3), 0 FROM n LIMIT 200;
UPDATE ReceiptItem SET SoldPrice=(SELECT TicketPrice FROM Item t WHERE t.Sku=ReceiptItem.Sku)-pick(0,0,5);
