-- An island ferry line: vessels, crossings, sailings and bookings.
CREATE TABLE Vessel (VesselId INTEGER PRIMARY KEY, VesselName TEXT, YearBuilt INTEGER, PassengerCapacity INTEGER, CarCapacity INTEGER, SpeedKnots REAL, HasCafe INTEGER);
INSERT INTO Vessel VALUES (1,'Puffin',1998,450,60,14.5,1),(2,'Grey Seal',2007,620,85,16,1),(3,'Kittiwake',2019,150,0,24,0),(4,'Lady Morag',1986,300,34,12,1),(5,'Skua',2024,200,20,18,0);
CREATE TABLE Crossing (CrossingId INTEGER PRIMARY KEY, FromPort TEXT, ToPort TEXT, NauticalMiles REAL, StandardFare REAL);
INSERT INTO Crossing VALUES (1,'Oban','Craignure',9.3,8.5),(2,'Craignure','Oban',9.3,8.5),(3,'Oban','Tiree',52,24),(4,'Mallaig','Armadale',4.5,6),(5,'Ullapool','Stornoway',45,21),(6,'Mallaig','Canna',23,13);
CREATE TABLE Sailing (SailingId INTEGER PRIMARY KEY, CrossingId INTEGER REFERENCES Crossing(CrossingId), VesselId INTEGER REFERENCES Vessel(VesselId), Skipper TEXT, DepartsAt TEXT, ArrivesAt TEXT, SeaState TEXT);
INSERT INTO Sailing SELECT i, whole(1,5), whole(1,4), pick('Iain MacLeod','Shona Reid','Calum Bain','Eilidh Munro'), moment('2023-03-01','2025-06-14'), NULL, pick('Calm','Calm','Moderate','Rough') FROM n LIMIT 180;
UPDATE Sailing SET ArrivesAt=datetime(DepartsAt,whole(30,230)||' minutes');
CREATE TABLE Booking (BookingId INTEGER PRIMARY KEY, SailingId INTEGER REFERENCES Sailing(SailingId), LeadName TEXT, BookedOn TEXT, Adults INTEGER, Children INTEGER, VehicleType TEXT, AmountPaid REAL, BookingFee REAL, Channel TEXT, IsIslander INTEGER, NoShow INTEGER);
INSERT INTO Booking SELECT i, whole(1,170), CASE WHEN i%60=0 THEN 'Fergus Tait' ELSE person() END, NULL, whole(1,4), pick(0,0,0,1,2,3), pick(NULL,NULL,'Car','Car','Campervan','Motorbike','Lorry'), amount(8,220), pick(0,1.5,3), pick('Web','Web','Phone','Ticket Office'), chance(0.3), chance(0.07) FROM n LIMIT 600;
UPDATE Booking SET BookedOn=(SELECT date(DepartsAt,-whole(0,60)||' days') FROM Sailing s WHERE s.SailingId=Booking.SailingId);
