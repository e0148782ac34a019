-- Hires out bouncy castles and party machines.
CREATE TABLE Organiser (OrganiserId INTEGER PRIMARY KEY, OrganiserName TEXT, OrganiserType TEXT, Town TEXT, Email TEXT, Blacklisted INTEGER);
INSERT INTO Organiser SELECT i, CASE i WHEN 1 THEN 'Kerry Platt' ELSE person() END, nth(i,'Parent','School','Parent','Pub','Company'), pick('Wigan','Leigh','Chorley'), pick(NULL,'o'||i||'@example.com','o'||i||'@example.org'), i%13=0 FROM n LIMIT 40;
CREATE TABLE Rigger (RiggerId INTEGER PRIMARY KEY, RiggerName TEXT, CrewChiefId INTEGER REFERENCES Rigger, FirstAider TEXT, DayPay REAL, Town TEXT);
INSERT INTO Rigger VALUES (1,'Mick Hurst',NULL,'Yes',140,'Wigan'),(2,'Jodie Kay',1,'Yes',115,'Leigh'),(3,'Sully Khan',1,'No',100,'Wigan'),(4,'Dean Ames',2,'No',90,'Chorley'),(5,'Nat Birch',2,'Yes',95,'Leigh');
CREATE TABLE Builder (BuilderId INTEGER PRIMARY KEY, BuilderName TEXT, Country TEXT);
INSERT INTO Builder VALUES (1,'Airplay','England'),(2,'Skok','Poland'),(3,'Big Bounce','China');
CREATE TABLE Attraction (AttractionId INTEGER PRIMARY KEY, AttractionName TEXT, Category TEXT, BuilderId INTEGER REFERENCES Builder, MaxUsers INTEGER, MaxAge INTEGER, HeightM REAL, AdvertisedPrice REAL, PurchaseCost REAL, NumberOwned INTEGER, LastSafetyTest DATE, IndoorOk INTEGER);
INSERT INTO Attraction SELECT i, nth(i,'Pirate Ship','Mega Drop','Candy Floss','Sumo Suits','Princess Palace','Jungle Run','Popcorn Cart','Rodeo Bull','Disco Dome','Water Chute','Slush Maker','Giant Darts'), nth(i,'Castle','Slide','Food Machine','Game'), nth(i,1,2,3), whole(2,14), pick(8,12,16,99), amount(1,7), whole(8,50)*5, whole(4,45)*100, whole(1,5), day('2024-02-01','2025-05-01'), i%4<>2 FROM n LIMIT 12;
CREATE TABLE Party (PartyId INTEGER PRIMARY KEY, OrganiserId INTEGER REFERENCES Organiser, RiggerId INTEGER REFERENCES Rigger, BookedDate DATE, PartyDate DATE, PartyTown TEXT, Guests INTEGER, TravelCharge REAL, Outcome TEXT);
INSERT INTO Party SELECT i, i%37+1, whole(1,5), NULL, day('2024-01-01','2025-06-14'), pick('Wigan','Leigh','Chorley','Preston'), whole(10,200), pick(0,10,25), pick('Went Ahead','Went Ahead','Went Ahead','Rained Off','Cancelled') FROM n LIMIT 120;
UPDATE Party SET BookedDate=date(PartyDate,'-'||whole(2,90)||' days');
CREATE TABLE PartyAttraction (PartyId INTEGER REFERENCES Party, AttractionId INTEGER REFERENCES Attraction, Hours INTEGER, RatePerHour REAL);
INSERT INTO PartyAttraction SELECT i%120+1, whole(1,11), whole(2,8), whole(12,60) FROM n LIMIT 190;
