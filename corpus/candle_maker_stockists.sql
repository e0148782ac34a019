-- A candle studio selling to gift shops.
CREATE TABLE Scent (ScentID INTEGER PRIMARY KEY, ScentName TEXT, ScentFamily TEXT, Perfumer TEXT);
INSERT INTO Scent VALUES (1,'Fig Leaf','Green','Anouk Rey'),(2,'Cedar Smoke','Woody','Tom Iver'),(3,'Peony','Floral','Anouk Rey'),(4,'Sandalwood','Woody','Mei Sun'),(5,'Bergamot','Citrus','Tom Iver');
CREATE TABLE JarSupplier (JarSupplierID INTEGER PRIMARY KEY, CompanyName TEXT, City TEXT, Country TEXT);
INSERT INTO JarSupplier VALUES (1,'Huta Krosno','Krosno','Poland'),(2,'Potters Row','Stoke','England'),(3,'Tinplate Co','Swansea','Wales');
CREATE TABLE Candle (CandleID INTEGER PRIMARY KEY, CandleName TEXT, ScentID INTEGER REFERENCES Scent, JarSupplierID INTEGER REFERENCES JarSupplier, Wax TEXT, Wicks INTEGER, BurnHours INTEGER, ShopPrice REAL, MaterialsCost REAL, LabourCost REAL, UnitsMade INTEGER, UnitsBoxed INTEGER);
INSERT INTO Candle SELECT i, nth(i,'Orchard','Bothy','Posy','Temple','Riviera')||' '||nth(i,'Votive','Classic','Grand'), nth(i,1,2,3,4,5), whole(1,3), nth(i,'Soy','Beeswax','Rapeseed','Soy'), nth(i,1,1,3), whole(15,90), whole(24,70), amount(2,6), amount(1,5), whole(900,2000), nth(i,220,40,0,510,95,18) FROM n LIMIT 15;
CREATE TABLE StudioTeam (TeamID INTEGER PRIMARY KEY, Name TEXT, Position TEXT, ReportsToTeamID INTEGER REFERENCES StudioTeam, HoursPerWeek INTEGER, JoinedDate DATE);
INSERT INTO StudioTeam VALUES (1,'Cora Wick','Founder',NULL,50,'2016-02-01'),(2,'Idris Vane','Wholesale Lead',1,38,'2019-10-07'),(3,'Lottie Marr','Sales Assistant',2,20,'2022-04-11'),(4,'Per Olin','Sales Assistant',2,24,'2023-09-18'),(5,'Sana Dar','Pourer',1,38,'2021-01-04');
CREATE TABLE GiftShop (GiftShopID INTEGER PRIMARY KEY, ShopName TEXT, City TEXT, Country TEXT, FoundAt TEXT, Instagram TEXT, HasDisplayStand TEXT);
INSERT INTO GiftShop SELECT i, nth(i,'Nook','Magpie','Hearth','Willow','Pebble','Fable','Tansy')||' '||nth(i,'Gifts','Living','Store'), nth(i,'York','Tenby','Oban','Rye'), nth(i,'England','Wales','Scotland','England'), pick('Trade Fair','Website','Cold Call'), pick(NULL,'@shop'||i), pick('Yes','No') FROM n LIMIT 21;
CREATE TABLE TradeOrder (TradeOrderID INTEGER PRIMARY KEY, GiftShopID INTEGER REFERENCES GiftShop, TeamID INTEGER REFERENCES StudioTeam, DatePlaced DATE, DatePosted DATE, Carriage REAL);
INSERT INTO TradeOrder SELECT i, whole(1,19), whole(1,4), day('2023-01-01','2025-06-01'), NULL, pick(0,7.5,12) FROM n LIMIT 115;
UPDATE TradeOrder SET DatePosted=date(DatePlaced,'+'||whole(1,13)||' days') WHERE chance(0.92);
CREATE TABLE TradeOrderCandle (TradeOrderID INTEGER REFERENCES TradeOrder, CandleID INTEGER REFERENCES Candle, Units INTEGER, TradePrice REAL, Testers INTEGER);
INSERT INTO TradeOrderCandle SELECT i%115+1, whole(1,14), whole(1,8)*6, amount(11,24), pick(0,0,1) FROM n LIMIT 200;
