-- A solid fuel merchant delivering to homes.
CREATE TABLE Woodlands (WoodlandID INTEGER PRIMARY KEY, SupplierName TEXT, Parish TEXT, MilesAway INTEGER);
INSERT INTO Woodlands VALUES (1,'Hagg Estate','Helmsley',6),(2,'Baltic Fuels','Goole',58),(3,'Moorside Forestry','Pickering',14);
CREATE TABLE FuelKinds (KindID INTEGER PRIMARY KEY, Kind TEXT, VatRate REAL);
INSERT INTO FuelKinds VALUES (1,'Logs',5),(2,'Coal',5),(3,'Barbecue',20);
CREATE TABLE Fuels (FuelID INTEGER PRIMARY KEY, FuelName TEXT, KindID INTEGER REFERENCES FuelKinds, WoodlandID INTEGER REFERENCES Woodlands, BagKg INTEGER, MoisturePct INTEGER, HeatKwh REAL, BoardPrice REAL, BagCost REAL, BagsInShed INTEGER, Smokeless TEXT);
INSERT INTO Fuels SELECT i, nth(i,'Kiln Ash','Anthracite','Lumpwood','Kiln Birch','Ovoids','Briquettes','Seasoned Oak','Doubles','Smoking Chips'), nth(i,1,2,3), nth(i,1,2,3,3), pick(5,10,25), whole(4,24), amount(4,9), amount(9,26), amount(3,8), nth(i,420,160,0,75,30), nth(i,'No','Yes','No','No') FROM n LIMIT 9;
CREATE TABLE Hands (HandID INTEGER PRIMARY KEY, HandName TEXT, Parish TEXT, BossID INTEGER REFERENCES Hands, Born DATE, HasHgv INTEGER);
INSERT INTO Hands VALUES (1,'Alf Dobson','Helmsley',NULL,'1961-02-11',1),(2,'Jean Teal','Kirkby',1,'1974-08-30',1),(3,'Sam Hoggarth','Helmsley',1,'1999-12-03',0),(4,'Kasia Bor','Pickering',2,'1990-05-21',1);
CREATE TABLE Households (HouseholdID INTEGER PRIMARY KEY, Occupier TEXT, Address TEXT, Parish TEXT, Appliance TEXT, Pensioner INTEGER, DeliveryNotes TEXT);
INSERT INTO Households SELECT i, CASE i WHEN 1 THEN 'Enid Sleight' ELSE person() END, i||' '||pick('Back Lane','Castle Row','Mill Street'), pick('Helmsley','Kirkby','Pickering','Hovingham'), pick('Stove','Open Fire','Range'), chance(0.4), pick(NULL,'beware of dog','leave by gate','narrow track, dog loose') FROM n LIMIT 45;
CREATE TABLE Trips (TripID INTEGER PRIMARY KEY, HouseholdID INTEGER REFERENCES Households, HandID INTEGER REFERENCES Hands, TripDate DATE, StackingFee REAL, Settled TEXT);
INSERT INTO Trips SELECT i, i%42+1, whole(1,4), day('2023-09-01','2025-06-14'), pick(0,0,5,10), pick('Yes','Yes','Yes','No') FROM n LIMIT 130;
CREATE TABLE TripBags (TripID INTEGER REFERENCES Trips, FuelID INTEGER REFERENCES Fuels, Bags INTEGER, PricePerBag REAL);
INSERT INTO TripBags SELECT i%130+1, whole(1,8), whole(1,20), amount(8,24) FROM n LIMIT 200;
