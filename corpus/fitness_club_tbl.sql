-- A chain of gyms, from an old desktop database: members, visits, classes and bookings.
CREATE TABLE tblGym (gymId INTEGER PRIMARY KEY, gymName TEXT, gymCity TEXT, gymHasPool INTEGER, gymOpened TEXT);
INSERT INTO tblGym VALUES (1,'Docklands','Leeds',1,'2016-03-01'),(2,'Hyde Park','Leeds',0,'2019-09-15'),(3,'Minster','York',1,'2018-01-08'),(4,'Marina','Hull',0,'2021-06-01'),(5,'Spa Road','Harrogate',1,'2025-06-01');
CREATE TABLE tblMember (memId INTEGER PRIMARY KEY, memName TEXT, memDob TEXT, memGymId INTEGER REFERENCES tblGym(gymId), memPlan TEXT, memMonthlyFee REAL, memJoiningFee REAL, memJoined TEXT, memCancelled TEXT, memReferrerId INTEGER REFERENCES tblMember(memId));
INSERT INTO tblMember SELECT i, CASE WHEN i<3 THEN nth(i,'Carys Bell','Otto Reyes') ELSE person() END, day('1950-01-01','2007-01-01'), whole(1,4), nth(i,'Premium','Standard','Off-Peak','Student','Standard'), nth(i,59,39,25,19,35), pick(0,0,20,40), day('2021-06-01','2025-06-10'), NULL, CASE WHEN i>10 AND chance(0.3) THEN whole(1,9) END FROM n LIMIT 160;
UPDATE tblMember SET memCancelled=date(memJoined,'+'||whole(30,420)||' days') WHERE memId>2 AND memJoined<'2024-04-01' AND chance(0.4);
CREATE TABLE tblVisit (visId INTEGER PRIMARY KEY, visMemId INTEGER REFERENCES tblMember(memId), visGymId INTEGER REFERENCES tblGym(gymId), visIn TEXT, visOut TEXT);
INSERT INTO tblVisit SELECT i, CASE WHEN i<15 THEN nth(i,1,2) ELSE whole(1,140) END, whole(1,4), datetime(day('2024-06-01','2025-06-15'),'+'||whole(360,1260)||' minutes'), NULL FROM n LIMIT 600;
UPDATE tblVisit SET visOut=datetime(visIn,'+'||whole(20,150)||' minutes');
CREATE TABLE tblClass (clsId INTEGER PRIMARY KEY, clsName TEXT, clsInstructor TEXT, clsIntensity TEXT, clsMins INTEGER, clsPlaces INTEGER, clsPrice REAL);
INSERT INTO tblClass VALUES (1,'Spin','Jade Cole','high',45,20,6),(2,'Hot Yoga','Anil Rao','low',75,14,9),(3,'Boxfit','Marco Vitti','high',50,16,7),(4,'Pilates','Anil Rao','low',60,12,8),(5,'Zumba','Jade Cole','medium',55,30,5),(6,'Kettlebells','Marco Vitti','high',30,10,6.5),(7,'Tai Chi','Wen Liu','low',60,15,4);
CREATE TABLE tblBooking (bkgId INTEGER PRIMARY KEY, bkgMemId INTEGER REFERENCES tblMember(memId), bkgClsId INTEGER REFERENCES tblClass(clsId), bkgDate TEXT, bkgAttended INTEGER);
INSERT INTO tblBooking SELECT i, CASE WHEN i<6 THEN 1 ELSE whole(1,120) END, whole(1,6), day('2024-09-01','2025-06-15'), chance(0.8) FROM n LIMIT 400;
