-- A university's academics, their schools, past appointments and papers.
CREATE TABLE Academics (AcademicID INTEGER PRIMARY KEY, GivenName TEXT, Surname TEXT, Rank TEXT, SchoolID INTEGER REFERENCES Schools(SchoolID), SupervisorID INTEGER REFERENCES Academics(AcademicID), AnnualPay REAL, TeachingHours INTEGER, Appointed DATE, DateOfBirth DATE, Nationality TEXT);
INSERT INTO Academics SELECT i, CASE WHEN i<11 THEN nth(i,'Edith','Kwame','Lucia','Hamid','Birgit','Colm','Noor','Felix','Ines','Ravi') ELSE first_name() END, CASE WHEN i<11 THEN nth(i,'Crane','Boateng','Ferri','Zand','Aune','Hayes','Malik','Roth','Paiva','Menon') ELSE last_name() END, CASE WHEN i<7 THEN 'Professor' ELSE pick('Professor','Reader','Lecturer','Lecturer','Postdoc') END, CASE WHEN i<7 THEN i ELSE whole(1,6) END, CASE WHEN i=1 THEN NULL WHEN i<7 THEN 1 WHEN i<10 THEN 3 ELSE whole(2,8) END, whole(36,115)*1000, whole(40,320), day('2015-01-01','2018-12-31'), day('1955-01-01','1990-01-01'), pick('Irish','Indian','German','Canadian') FROM n LIMIT 90;
CREATE TABLE Schools (SchoolID INTEGER PRIMARY KEY, SchoolName TEXT, CampusID INTEGER REFERENCES Campuses(CampusID), DeanID INTEGER REFERENCES Academics(AcademicID), Founded INTEGER);
INSERT INTO Schools SELECT i, nth(i,'Law','Physics','History','Engineering','Music','Economics','Divinity'), nth(i,1,2,3,4), CASE WHEN i<7 THEN i END, whole(1890,2005) FROM n LIMIT 7;
CREATE TABLE Campuses (CampusID INTEGER PRIMARY KEY, CampusName TEXT, CityID INTEGER REFERENCES Cities(CityID), Hectares REAL);
INSERT INTO Campuses VALUES (1,'Old Quad',1,12),(2,'Science Park',2,40),(3,'Harbourside',3,8),(4,'Eastfield',1,22);
CREATE TABLE Cities (CityID INTEGER PRIMARY KEY, CityName TEXT, Country TEXT);
INSERT INTO Cities VALUES (1,'Galway','Ireland'),(2,'Cork','Ireland'),(3,'Penang','Malaysia');
CREATE TABLE FormerAppointments (AppointmentID INTEGER PRIMARY KEY, AcademicID INTEGER REFERENCES Academics(AcademicID), SchoolID INTEGER REFERENCES Schools(SchoolID), Rank TEXT, AnnualPay REAL, FromDate DATE, ToDate DATE);
INSERT INTO FormerAppointments SELECT i, 1+i%45, whole(1,7), pick('Postdoc','Lecturer','Reader'), whole(30,60)*1000, day('2019-01-01','2019-12-31'), day('2020-01-01','2022-12-31') FROM n LIMIT 65;
CREATE TABLE Papers (PaperID INTEGER PRIMARY KEY, Title TEXT, AuthorID INTEGER REFERENCES Academics(AcademicID), Published DATE, Pages INTEGER);
INSERT INTO Papers SELECT i, nth(i,'Rethinking','Measuring','Modelling','Against','Mapping','Beyond','Tracing')||' '||nth(i,'Risk','Silence','Borders','Friction','Debt','Memory','Light','Trust','Noise','Order'), 1+i%40, day('2019-01-01','2022-12-31'), whole(6,40) FROM n LIMIT 70;
CREATE TABLE Citations (CitingPaperID INTEGER REFERENCES Papers(PaperID), CitedPaperID INTEGER REFERENCES Papers(PaperID));
INSERT INTO Citations SELECT DISTINCT 1+i%70, 1+(i%70+whole(1,68))%70 FROM n LIMIT 200;
