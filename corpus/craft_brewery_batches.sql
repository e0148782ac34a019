-- A craft brewery: beers, tanks, brewed batches, and orders from pubs and shops.
CREATE TABLE Beer (BeerID INTEGER PRIMARY KEY, BeerName TEXT, Style TEXT, ABV REAL, IBU INTEGER, IsSeasonal INTEGER, IsVegan INTEGER);
INSERT INTO Beer VALUES (1,'Hop Goblin','IPA',6.2,65,0,1),(2,'Coal Face','Stout',7.4,40,0,0),(3,'Towpath','Bitter',3.8,30,0,0),(4,'Lazy Heron','Pale Ale',4.3,35,0,1),(5,'Frostbite','Stout',9.1,48,1,0),(6,'Gooseberry Fool','Sour',4.0,8,1,1),(7,'Double Lock','IPA',8.2,85,0,1),(8,'Clearwater','Lager',4.7,18,0,1),(9,'Bonfire Night','Porter',5.5,28,1,0);
CREATE TABLE Tank (TankID INTEGER PRIMARY KEY, TankName TEXT, CapacityL INTEGER, InstalledOn DATE);
INSERT INTO Tank VALUES (1,'FV1',2000,'2016-05-01'),(2,'FV2',2000,'2016-05-20'),(3,'FV3',3000,'2019-09-12'),(4,'Big Bertha',5000,'2022-02-03'),(5,'Pilot',300,'2025-06-01');
CREATE TABLE Batch (BatchNo INTEGER PRIMARY KEY, BeerID INTEGER REFERENCES Beer(BeerID), TankID INTEGER REFERENCES Tank(TankID), Brewer TEXT, BrewDate DATE, PackDate DATE, LitresBrewed INTEGER, LitresPacked INTEGER, MaltKg REAL, HopsKg REAL, QCResult TEXT);
INSERT INTO Batch SELECT i, whole(1,8), whole(1,4), pick('Rhona Muir','Jake Tilley','Anders Holt'), day('2023-01-01','2025-05-20'), NULL, whole(10,20)*100, NULL, whole(180,520), amount(2,28), pick('Pass','Pass','Pass','Pass','Hold','Fail') FROM n LIMIT 160;
UPDATE Batch SET PackDate=date(BrewDate,'+'||whole(9,26)||' days'), LitresPacked=LitresBrewed-whole(40,260) WHERE BatchNo%20>0;
CREATE TABLE Outlet (OutletID INTEGER PRIMARY KEY, OutletName TEXT, OutletType TEXT, Town TEXT, MilesAway INTEGER);
INSERT INTO Outlet VALUES (1,'The Red Lion','Pub','Skipton',4),(2,'The Navigation','Pub','Leeds',26),(3,'Bottle Stop','Shop','Leeds',27),(4,'Hopsmiths','Shop','York',44),(5,'The Woolpack','Pub','Skipton',2),(6,'Saffron','Restaurant','Ilkley',9),(7,'The Black Swan','Pub','York',45),(8,'Ember Grill','Restaurant','Leeds',25);
CREATE TABLE TradeOrder (OrderNo INTEGER PRIMARY KEY, OutletID INTEGER REFERENCES Outlet(OutletID), OrderDate DATE, DrayCharge REAL);
INSERT INTO TradeOrder SELECT i, whole(1,7), day('2023-06-01','2025-06-15'), pick(0,12,25) FROM n LIMIT 220;
CREATE TABLE TradeOrderLine (LineID INTEGER PRIMARY KEY, OrderNo INTEGER REFERENCES TradeOrder(OrderNo), BeerID INTEGER REFERENCES Beer(BeerID), Container TEXT, Qty INTEGER, PriceEach REAL);
INSERT INTO TradeOrderLine SELECT i, 1+i%220, whole(1,8), nth(i,'Cask','Keg','Case'), whole(1,9), nth(i,85,120,38)+whole(0,20) FROM n LIMIT 500;
