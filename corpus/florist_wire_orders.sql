-- A florist: one customer sends, another person receives.
CREATE TABLE Senders (SenderID INTEGER PRIMARY KEY, SenderName TEXT, City TEXT, Phone TEXT, IsBusiness INTEGER, LoyaltyPoints INTEGER);
INSERT INTO Senders SELECT i, CASE i WHEN 1 THEN 'Martin Oakes' ELSE person() END, pick('Boston','Salem','Newton','Chicago'), pick(NULL,'555-01'||whole(10,99),'555-01'||whole(10,99)), chance(0.2), pick(0,whole(10,900)) FROM n LIMIT 40;
CREATE TABLE Florists (FloristID INTEGER PRIMARY KEY, FloristName TEXT, Level TEXT, MentorID INTEGER REFERENCES Florists, WagePerHour REAL);
INSERT INTO Florists VALUES (1,'Iris Kahn','Head',NULL,31),(2,'Basil Ford','Senior',1,26),(3,'Poppy Lim','Senior',1,25),(4,'Reed Cho','Apprentice',2,17),(5,'Fern Diaz','Apprentice',3,16.5);
CREATE TABLE FlowerFarms (FarmID INTEGER PRIMARY KEY, FarmName TEXT, Country TEXT);
INSERT INTO FlowerFarms VALUES (1,'Rosas Andinas','Ecuador'),(2,'Polder Bloom','Netherlands'),(3,'Naivasha Stems','Kenya');
CREATE TABLE Bouquets (BouquetID INTEGER PRIMARY KEY, BouquetName TEXT, MainFlower TEXT, Color TEXT, FarmID INTEGER REFERENCES FlowerFarms, Stems INTEGER, VaseLifeDays INTEGER, WebPrice REAL, StemCost REAL, InCooler INTEGER);
INSERT INTO Bouquets SELECT i, nth(i,'First Date','Dutch Spring','Serenity','Sunburst','Grand Gesture','Easter Parade','Stargazer','Harvest Moon','Blush','Keukenhof'), nth(i,'Rose','Tulip','Lily','Sunflower'), nth(i,'Red','Yellow','White'), nth(i,1,2,3), whole(6,36), whole(4,14), whole(35,140), amount(0.4,1.2), nth(i,6,14,0,3,9) FROM n LIMIT 10;
CREATE TABLE Deliveries (DeliveryID INTEGER PRIMARY KEY, SenderID INTEGER REFERENCES Senders, FloristID INTEGER REFERENCES Florists, RecipientName TEXT, RecipientCity TEXT, Occasion TEXT, CardMessage TEXT, OrderedOn DATE, DeliveredOn DATE, DeliveryFee REAL, DriverTip REAL);
INSERT INTO Deliveries SELECT i, i%37+1, whole(1,5), CASE WHEN i%30=0 THEN 'Grace Lovell' ELSE person() END, pick('Boston','Salem','Newton','Quincy'), pick('Birthday','Sympathy','Romance','Thank You'), pick(NULL,'With love','So sorry','Congratulations','Love you always'), day('2024-01-01','2025-06-08'), NULL, pick(0,9,15), pick(0,3,5) FROM n LIMIT 130;
UPDATE Deliveries SET DeliveredOn=date(OrderedOn,'+'||whole(0,6)||' days');
CREATE TABLE DeliveryBouquets (DeliveryID INTEGER REFERENCES Deliveries, BouquetID INTEGER REFERENCES Bouquets, Qty INTEGER, ChargedEach REAL);
INSERT INTO DeliveryBouquets SELECT i%130+1, whole(1,9), pick(1,1,1,2,3), whole(30,130) FROM n LIMIT 170;
