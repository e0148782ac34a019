-- A chocolate maker's gift shop. An order has a sender and a recipient, and stores its total. There are no costs.
CREATE TABLE Person (PersonKey INTEGER PRIMARY KEY, Name TEXT, Town TEXT, MemberSince DATE);
INSERT INTO Person SELECT i, CASE WHEN i=2 THEN 'Agnes Bell' WHEN i=5 THEN 'Rory Shaw' ELSE person() END, nth(i,'Nelson','Napier','Dunedin','Taupo','Hamilton'), day('2017-01-01','2020-12-01') FROM n WHERE i<=50;
CREATE TABLE Collection (CollectionKey INTEGER PRIMARY KEY, CollectionName TEXT);
INSERT INTO Collection SELECT i, nth(i,'Truffles','Bars','Pralines','Hampers') FROM n WHERE i<=4;
CREATE TABLE Treat (TreatKey INTEGER PRIMARY KEY, TreatName TEXT, CollectionKey INTEGER REFERENCES Collection(CollectionKey), Chocolate TEXT, ShelfPrice REAL, Grams INTEGER, OnHand INTEGER);
INSERT INTO Treat SELECT i, nth((i+3)/4,'Manuka','Feijoa','Hazel','Ginger','Cherry','Chilli')||' '||nth(i,'Truffle','Bar','Praline','Hamper'), 1+(i-1)%4, nth(i,'Dark','Milk','White'), amount(10,45), 50*whole(1,12), whole(0,150) FROM n WHERE i<=24;
CREATE TABLE Packer (PackerKey INTEGER PRIMARY KEY, PackerName TEXT, Town TEXT, Started DATE);
INSERT INTO Packer SELECT i, nth(i,'Aroha','Blair','Cody','Dana','Eru','Faye','Glen','Hine'), nth(i,'Nelson','Richmond'), day('2016-01-01','2020-12-01') FROM n WHERE i<=8;
CREATE TABLE Carrier (CarrierKey INTEGER PRIMARY KEY, CarrierName TEXT, BaseRate REAL);
INSERT INTO Carrier SELECT i, nth(i,'KiwiDash','Coolrun','Postie'), amount(4,9) FROM n WHERE i<=3;
CREATE TABLE GiftOrder (OrderKey INTEGER PRIMARY KEY, SenderKey INTEGER REFERENCES Person(PersonKey), RecipientKey INTEGER REFERENCES Person(PersonKey), PackerKey INTEGER REFERENCES Packer(PackerKey), CarrierKey INTEGER REFERENCES Carrier(CarrierKey), OrderedOn DATE, Occasion TEXT, WrapFee REAL, Total REAL);
INSERT INTO GiftOrder SELECT i, whole(1,42), whole(1,47), whole(1,7), whole(1,3), day('2021-01-01','2024-12-31'), pick('Birthday','Birthday','Christmas','Easter','Wedding'), pick(0,3,5), 0 FROM n WHERE i<=190;
CREATE TABLE GiftLine (OrderKey INTEGER REFERENCES GiftOrder(OrderKey), TreatKey INTEGER REFERENCES Treat(TreatKey), Boxes INTEGER, PriceEach REAL);
INSERT INTO GiftLine SELECT CASE WHEN i<=190 THEN i ELSE whole(1,190) END, whole(1,20), whole(1,4), amount(9,42) FROM n WHERE i<=380;
UPDATE GiftOrder SET Total=(SELECT ROUND(SUM(Boxes*PriceEach),2) FROM GiftLine l WHERE l.OrderKey=GiftOrder.OrderKey);
