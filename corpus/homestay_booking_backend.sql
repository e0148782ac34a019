-- A short-stay application: people host homes or stay in them, with amenities, reservations and ratings.
CREATE TABLE Person (PersonId INTEGER PRIMARY KEY, FirstName TEXT, LastName TEXT, Nationality TEXT, BirthDate DATE, SignupDate DATE, ReferrerId INTEGER REFERENCES Person(PersonId));
INSERT INTO Person SELECT i, nth(i,'Tove','Ugo','Vera','Wim','Xena','Yann','Zita','Arlo')||'', nth(i,'Marsh','Conti','Dahl','Peeters','Roux','Bauer','Nolan'), pick('French','Italian','Dutch','Irish'), day('1955-01-01','2002-01-01'), day('2019-01-01','2021-12-31'), CASE WHEN i>6 AND i%4 THEN i%6+1 END FROM n LIMIT 55;
CREATE TABLE Town (TownId INTEGER PRIMARY KEY, TownName TEXT, Country TEXT, Population INTEGER);
INSERT INTO Town SELECT i, nth(i,'Annecy','Lucca','Delft','Arles','Matera','Haarlem','Colmar','Trento'), nth(i,'France','Italy','Netherlands'), whole(40,170)*1000 FROM n LIMIT 8;
CREATE TABLE Home (HomeId INTEGER PRIMARY KEY, HomeName TEXT, HostId INTEGER REFERENCES Person(PersonId), TownId INTEGER REFERENCES Town(TownId), HomeType TEXT, Bedrooms INTEGER, MaxGuests INTEGER, NightlyRate REAL, ListedDate DATE);
INSERT INTO Home SELECT i, nth(i,'Willow','Harbour','Lantern','Fig','Mill','Swallow','Linden')||' '||nth(i,'Nook','House','Loft','Rest','View'), (i*i)%13+1, (i-1)%7+1, nth(i,'apartment','cottage','villa'), whole(1,4), whole(4,8), whole(55,260), day('2020-01-01','2021-12-31') FROM n LIMIT 34;
CREATE TABLE Amenity (AmenityId INTEGER PRIMARY KEY, AmenityName TEXT);
INSERT INTO Amenity SELECT i, nth(i,'Wifi','Pool','Parking','Balcony','Fireplace','Dishwasher','Garden','Sauna') FROM n LIMIT 8;
CREATE TABLE HomeAmenity (HomeId INTEGER REFERENCES Home(HomeId), AmenityId INTEGER REFERENCES Amenity(AmenityId));
INSERT INTO HomeAmenity SELECT DISTINCT whole(1,34), whole(1,7) FROM n LIMIT 150;
CREATE TABLE Reservation (ReservationId INTEGER PRIMARY KEY, HomeId INTEGER REFERENCES Home(HomeId), GuestId INTEGER REFERENCES Person(PersonId), BookedDate DATE, CheckIn DATE, CheckOut DATE, PartySize INTEGER, TotalPrice REAL, CleaningFee REAL, Status TEXT);
INSERT INTO Reservation SELECT i, whole(1,31), whole(4,50), day('2022-01-01','2024-12-31'), NULL, NULL, whole(1,6), amount(120,2200), pick(20,35,60), pick('completed','completed','completed','cancelled') FROM n LIMIT 380;
UPDATE Reservation SET CheckIn=date(BookedDate,'+'||whole(1,120)||' days');
UPDATE Reservation SET CheckOut=date(CheckIn,'+'||whole(1,14)||' days');
CREATE TABLE Rating (RatingId INTEGER PRIMARY KEY, ReservationId INTEGER REFERENCES Reservation(ReservationId), Overall INTEGER, Cleanliness INTEGER, RatedDate DATE);
INSERT INTO Rating SELECT ReservationId, ReservationId, pick(2,3,4,4,5,5), whole(2,5), date(CheckOut,'+'||whole(0,20)||' days') FROM Reservation WHERE Status='completed' AND chance(0.7);
