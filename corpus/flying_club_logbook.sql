-- A flying club's members, instructors, aircraft, airfields, flights and snags.
CREATE TABLE Member (MemberID INTEGER PRIMARY KEY, MemberName TEXT, Licence TEXT, DateOfBirth DATE, MedicalExpiry DATE, Balance REAL, Phone TEXT);
INSERT INTO Member SELECT i, CASE i WHEN 1 THEN 'Amelia Hart' WHEN 2 THEN 'Doug Bader' ELSE person() END, nth(i,'Private','Student','Private','Commercial'), day('1950-01-01','2007-01-01'), day('2025-01-01','2027-06-01'), pick(0,amount(-600,900)), CASE WHEN i%7 THEN '07700 '||whole(900000,900999) END FROM n LIMIT 42;
CREATE TABLE Instructor (InstructorID INTEGER PRIMARY KEY, InstructorName TEXT, FeePerHour REAL, IsExaminer INTEGER, ChiefID INTEGER REFERENCES Instructor(InstructorID));
INSERT INTO Instructor VALUES (1,'Stella Wing',65,1,NULL),(2,'Raj Thakur',50,1,1),(3,'Pete Aldous',42,0,1),(4,'Lara Quist',38,0,2);
CREATE TABLE Aircraft (AircraftID INTEGER PRIMARY KEY, Callsign TEXT, Maker TEXT, Seats INTEGER, YearBuilt INTEGER, HireRate REAL, Grounded INTEGER);
INSERT INTO Aircraft VALUES (1,'G-BKLM','Cessna',2,1979,155,0),(2,'G-CDRT','Piper',4,2004,195,0),(3,'G-OFLY','Cessna',4,1998,205,1),(4,'G-EZAP','Robin',3,2016,180,0),(5,'G-NEWB','Diamond',4,2024,260,0);
CREATE TABLE Airfield (AirfieldID INTEGER PRIMARY KEY, AirfieldName TEXT, Surface TEXT, RunwayM INTEGER, LandingFee REAL);
INSERT INTO Airfield VALUES (1,'Sywell','Asphalt',1268,14),(2,'Duxford','Asphalt',1503,22),(3,'Popham','Grass',914,8),(4,'Sandown','Grass',884,15),(5,'Kemble','Asphalt',1973,25),(6,'Fenland','Grass',594,0);
CREATE TABLE Flight (FlightID INTEGER PRIMARY KEY, MemberID INTEGER REFERENCES Member(MemberID), InstructorID INTEGER REFERENCES Instructor(InstructorID), AircraftID INTEGER REFERENCES Aircraft(AircraftID), FromID INTEGER REFERENCES Airfield(AirfieldID), ToID INTEGER REFERENCES Airfield(AirfieldID), FlightDate DATE, Hours REAL, Landings INTEGER, FuelLitres INTEGER, Charge REAL);
INSERT INTO Flight SELECT i, CASE WHEN i<9 THEN i%2+1 ELSE whole(1,38) END, pick(1,2,3,4,NULL,NULL), whole(1,4), pick(1,1,1,2,3,4), whole(1,5), day('2024-01-02','2025-06-14'), whole(5,30)/10.0, pick(1,1,1,3,6), 0, 0 FROM n LIMIT 320;
UPDATE Flight SET FuelLitres=round(Hours*whole(22,36)), Charge=round(Hours*(SELECT HireRate FROM Aircraft a WHERE a.AircraftID=Flight.AircraftID),2);
CREATE TABLE Snag (SnagID INTEGER PRIMARY KEY, AircraftID INTEGER REFERENCES Aircraft(AircraftID), ReportedBy INTEGER REFERENCES Member(MemberID), ReportedOn DATE, Component TEXT, RepairCost REAL, Status TEXT);
INSERT INTO Snag SELECT i, whole(1,4), whole(1,30), day('2024-01-02','2025-06-14'), pick('Radio','Tyre','Magneto','Flaps','Brakes'), whole(3,140)*10, pick('Open','Closed','Closed') FROM n LIMIT 60;
