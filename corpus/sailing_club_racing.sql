-- A sailing club's members, boats, races and subscriptions.
CREATE TABLE Grade (GradeCode TEXT PRIMARY KEY, GradeName TEXT, AnnualSub REAL);
INSERT INTO Grade VALUES ('FU','Full',320),('FA','Family',450),('CA','Cadet',60),('SO','Social',45),('HO','Honorary',0);
CREATE TABLE Member (MemberNo INTEGER PRIMARY KEY, MemberName TEXT, GradeCode TEXT REFERENCES Grade(GradeCode), Joined DATE, Village TEXT, FirstAider TEXT, ProposedBy INTEGER REFERENCES Member(MemberNo));
INSERT INTO Member SELECT i, CASE i WHEN 1 THEN 'Alec Drummond' WHEN 12 THEN 'Bea Trewin' ELSE person() END, pick('FU','FU','FA','CA','SO'), day('1998-01-01','2025-05-30'), pick('Polruan','Saltby','Creekside','Eastcombe'), pick('Yes','No','No'), CASE WHEN i>6 THEN i%6+1 END FROM n LIMIT 70;
CREATE TABLE Boat (BoatId INTEGER PRIMARY KEY, BoatName TEXT, BoatClass TEXT, LengthM REAL, YearBuilt INTEGER, OwnerNo INTEGER REFERENCES Member(MemberNo), BerthFee REAL);
INSERT INTO Boat SELECT i, nth(i,'Puffin','Mistral','Jolly Roger','Kittiwake','Spindrift','Osprey','Tern','Halcyon','Zephyr','Merlin','Curlew','Skua','Wavelength','Dunlin','Firefly','Petrel'), nth(i,'Laser','Wayfarer','Topper','Cruiser'), nth(i,4.2,4.8,3.4,amount(7,11)), whole(1972,2023), nth(i,1,12,3,1,9,15,22,12,30,31,40,44,8), whole(8,60)*10 FROM n LIMIT 16;
CREATE TABLE Race (RaceId INTEGER PRIMARY KEY, Series TEXT, RaceDate DATE, WindKnots INTEGER, CourseNm REAL, OfficerNo INTEGER REFERENCES Member(MemberNo));
INSERT INTO Race SELECT i, pick('Commodore Cup','Frostbite','Evening Points','Regatta'), day('2023-03-01','2025-06-14'), whole(3,28), amount(2,9), whole(1,8) FROM n LIMIT 60;
CREATE TABLE RaceEntry (RaceId INTEGER REFERENCES Race(RaceId), BoatId INTEGER REFERENCES Boat(BoatId), HelmNo INTEGER REFERENCES Member(MemberNo), ElapsedMin REAL, Place INTEGER, Capsized INTEGER);
INSERT INTO RaceEntry SELECT (i-1)/14+1, (i-1)%14+1, whole(1,30), CASE WHEN chance(0.93) THEN amount(35,130) END, NULL, chance(0.1) FROM n WHERE i<=840 AND chance(0.5);
UPDATE RaceEntry SET Place=(SELECT COUNT(*) FROM RaceEntry o WHERE o.RaceId=RaceEntry.RaceId AND o.ElapsedMin<=RaceEntry.ElapsedMin) WHERE ElapsedMin IS NOT NULL;
CREATE TABLE SubPayment (PaymentId INTEGER PRIMARY KEY, MemberNo INTEGER REFERENCES Member(MemberNo), PaidOn DATE, Amount REAL, Method TEXT);
INSERT INTO SubPayment SELECT i, whole(1,64), day('2023-01-01','2025-06-14'), pick(45,60,160,320,450), pick('Direct debit','Direct debit','Cheque','Card') FROM n LIMIT 170;
