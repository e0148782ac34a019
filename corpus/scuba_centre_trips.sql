-- A dive centre's divers, guides, boats, sites, trips and bookings.
CREATE TABLE Diver (DiverID INTEGER PRIMARY KEY, Name TEXT, Nationality TEXT, Age INTEGER, CertLevel TEXT, LoggedDives INTEGER, Insured TEXT, BuddyID INTEGER REFERENCES Diver(DiverID));
INSERT INTO Diver SELECT i, CASE i WHEN 1 THEN 'Ingrid Sand' WHEN 2 THEN 'Bruno Ferraz' ELSE person() END, nth(i,'German','British','Dutch','Italian','British'), whole(14,68), pick('Open Water','Advanced','Rescue'), whole(4,420), pick('Yes','Yes','No'), CASE WHEN i<=50 THEN i+CASE WHEN i%2 THEN 1 ELSE -1 END END FROM n LIMIT 70;
CREATE TABLE Guide (GuideID INTEGER PRIMARY KEY, Name TEXT, Language TEXT, MonthlyPay REAL, HireDate DATE);
INSERT INTO Guide VALUES (1,'Salvu Borg','Maltese',2400,'2011-04-01'),(2,'Katja Brandt','German',2100,'2018-05-15'),(3,'Remy Caron','French',1900,'2022-03-01'),(4,'Holly Dean','English',1750,'2023-06-20'),(5,'Nico Vella','Maltese',1500,'2025-06-10');
CREATE TABLE Boat (BoatID INTEGER PRIMARY KEY, BoatName TEXT, LengthM REAL, MaxDivers INTEGER);
INSERT INTO Boat VALUES (1,'Manta',12.5,16),(2,'Sea Urchin',7.2,6),(3,'Calypso',9.8,10);
CREATE TABLE Site (SiteID INTEGER PRIMARY KEY, SiteName TEXT, SiteType TEXT, MaxDepthM INTEGER, DistanceKm REAL);
INSERT INTO Site VALUES (1,'Coral Garden','Reef',14,2.5),(2,'Tanker Bow','Wreck',36,8),(3,'Blue Dome','Cave',22,5.5),(4,'Anchor Bay','Reef',10,1.2),(5,'Old Tug','Wreck',21,4),(6,'Devils Drop','Wall',55,14);
CREATE TABLE Trip (TripID INTEGER PRIMARY KEY, SiteID INTEGER REFERENCES Site(SiteID), BoatID INTEGER REFERENCES Boat(BoatID), GuideID INTEGER REFERENCES Guide(GuideID), TripDate DATE, WaterTempC INTEGER, VisibilityM INTEGER, FuelCost REAL);
INSERT INTO Trip SELECT i, whole(1,5), whole(1,3), whole(1,4), day('2024-03-01','2025-06-14'), whole(15,27), whole(6,35), amount(20,130) FROM n LIMIT 100;
CREATE TABLE Booking (TripID INTEGER REFERENCES Trip(TripID), DiverID INTEGER REFERENCES Diver(DiverID), Price REAL, KitHire REAL, Tanks INTEGER, NoShow INTEGER, PRIMARY KEY (TripID, DiverID));
INSERT OR IGNORE INTO Booking SELECT whole(1,96), whole(1,65), whole(9,22)*5, pick(0,0,15,30), whole(1,3), chance(0.07) FROM n LIMIT 420;
