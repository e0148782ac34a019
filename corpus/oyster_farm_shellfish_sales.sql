-- A shellfish dealer selling by the dozen.
CREATE TABLE Bay (BayCode INTEGER PRIMARY KEY, BayName TEXT, State TEXT, SalinityPpt REAL, ClosedToHarvest INTEGER);
INSERT INTO Bay VALUES (1,'Casco','Maine',31,0),(2,'Duxbury','Massachusetts',29.5,0),(3,'Mobjack','Virginia',19,1),(4,'Taunton','Maine',27,0);
CREATE TABLE Grower (GrowerCode INTEGER PRIMARY KEY, GrowerName TEXT, BayCode INTEGER REFERENCES Bay, LeaseAcres REAL);
INSERT INTO Grower SELECT i, nth(i,'Eider Cove','Sandbar Bros','Tidewater','Frost Ledge','Gull Rock','Long Point'), nth(i,1,2,3,4), amount(2,40) FROM n LIMIT 6;
CREATE TABLE Shellfish (ShellfishCode INTEGER PRIMARY KEY, MarketName TEXT, Species TEXT, SizeGrade TEXT, GrowerCode INTEGER REFERENCES Grower, GrowerPrice REAL, SheetPrice REAL, DozensInTank INTEGER);
INSERT INTO Shellfish SELECT i, nth(i,'Moon Cup','Little Neck','Blue Rope','Salt Kiss','Pearl Point','Cherrystone','Black Tide','Ice Breaker','Sweet Petite','Top Neck','Bouchot','Old Salt'), nth(i,'Oyster','Clam','Mussel','Oyster'), nth(i,'Cocktail','Select','Jumbo'), nth(i,1,2,3,4,5,6), amount(3,8), amount(10,22), nth(i,250,80,0,600,35) FROM n LIMIT 12;
CREATE TABLE Monger (MongerCode INTEGER PRIMARY KEY, MongerName TEXT, HomeState TEXT, ChiefCode INTEGER REFERENCES Monger, Started DATE, Pay REAL);
INSERT INTO Monger VALUES (1,'Walt Pruitt','Maine',NULL,'2009-03-02',88000),(2,'Cass Dunne','Massachusetts',1,'2016-06-13',64000),(3,'Eli Sousa','Massachusetts',1,'2020-01-20',57000),(4,'Nell Voss','Maine',2,'2023-05-08',46000);
CREATE TABLE Buyer (BuyerCode INTEGER PRIMARY KEY, BuyerName TEXT, Format TEXT, City TEXT, State TEXT, CreditDays INTEGER);
INSERT INTO Buyer SELECT i, nth(i,'Half Shell','Brine','Neptune','Wharf','Mignonette','Dory','Kelp')||' '||nth(i,'Bar','Market','Catering'), nth(i,'Raw Bar','Fish Shop','Caterer'), nth(i,'Portland','Boston','Richmond','Chicago'), nth(i,'Maine','Massachusetts','Virginia','Illinois'), pick(0,14,30) FROM n LIMIT 21;
CREATE TABLE Manifest (ManifestNo INTEGER PRIMARY KEY, BuyerCode INTEGER REFERENCES Buyer, MongerCode INTEGER REFERENCES Monger, ShipDate DATE, ArrivalTempF REAL, IceAndBoxFee REAL, Rejected TEXT);
INSERT INTO Manifest SELECT i, whole(1,20), whole(1,4), day('2023-10-01','2025-06-14'), amount(33,48), amount(4,25), nth(i,'No','No','No','No','No','No','No','No','Yes') FROM n LIMIT 120;
CREATE TABLE ManifestLine (ManifestNo INTEGER REFERENCES Manifest, ShellfishCode INTEGER REFERENCES Shellfish, Dozens INTEGER, PricePerDozen REAL);
INSERT INTO ManifestLine SELECT i%120+1, whole(1,11), whole(2,20)*5, amount(9,21) FROM n LIMIT 200;
