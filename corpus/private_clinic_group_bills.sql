-- A group of private clinics: doctors, units and patients' bills.
CREATE TABLE patient (patientId INTEGER PRIMARY KEY, firstName TEXT, lastName TEXT, birthDate DATE, city TEXT, country TEXT, insuranceType TEXT, registeredOn DATE);
INSERT INTO patient SELECT i, CASE WHEN i=1 THEN 'Renate' ELSE first_name() END, CASE WHEN i=1 THEN 'Huber' ELSE last_name() END, day('1940-01-01','2004-01-01'), nth(i,'Graz','Basel','Munich','Linz'), nth(i,'Austria','Switzerland','Germany','Austria'), pick('Private','State','Self-pay'), day('2015-01-01','2017-12-31') FROM n LIMIT 60;
CREATE TABLE doctor (doctorId INTEGER PRIMARY KEY, firstName TEXT, lastName TEXT, seniority TEXT, salary REAL, hireDate DATE, birthDate DATE, unitId INTEGER REFERENCES unit(unitId), reportsToId INTEGER REFERENCES doctor(doctorId));
INSERT INTO doctor SELECT i, CASE WHEN i<9 THEN nth(i,'Ulrike','Matthias','Selin','Reto','Klara','Anton','Nadia','Jost') ELSE first_name() END, CASE WHEN i<9 THEN nth(i,'Stern','Egger','Aydin','Frei','Wolf','Binder','Sahli','Amman') ELSE last_name() END, CASE WHEN i<6 THEN 'Chief' ELSE pick('Attending','Resident','Fellow') END, whole(60,190)*1000, day('2014-01-01','2017-12-31'), day('1958-01-01','1988-01-01'), 1+(i-1)%5, CASE WHEN i=1 THEN NULL WHEN i<6 THEN 1 ELSE whole(2,5) END FROM n LIMIT 34;
CREATE TABLE unit (unitId INTEGER PRIMARY KEY, unitName TEXT, clinicId INTEGER REFERENCES clinic(clinicId), chiefDoctorId INTEGER REFERENCES doctor(doctorId), bedCount INTEGER);
INSERT INTO unit SELECT i, nth(i,'Orthopaedics','Urology','Sports Medicine','Ophthalmology','Gastroenterology'), nth(i,1,2,3), i, whole(6,30) FROM n LIMIT 5;
CREATE TABLE clinic (clinicId INTEGER PRIMARY KEY, clinicName TEXT, city TEXT, country TEXT);
INSERT INTO clinic VALUES (1,'Belvedere','Vienna','Austria'),(2,'Seeblick','Zurich','Switzerland'),(3,'Alpenhof','Salzburg','Austria');
CREATE TABLE doctorHistory (doctorId INTEGER REFERENCES doctor(doctorId), unitId INTEGER REFERENCES unit(unitId), seniority TEXT, reportedToId INTEGER REFERENCES doctor(doctorId), endDate DATE);
INSERT INTO doctorHistory SELECT 6+i%20, whole(1,5), pick('Resident','Fellow'), whole(1,5), day('2018-01-01','2021-12-31') FROM n LIMIT 30;
CREATE TABLE treatment (treatmentId INTEGER PRIMARY KEY, treatmentName TEXT, kind TEXT, tariff REAL, durationMinutes INTEGER);
INSERT INTO treatment SELECT i, nth(i,'MRI','Physiotherapy','Arthroscopy','Ultrasound','Infusion','Biopsy','X-ray','Massage','Laser Surgery'), nth(i,'Imaging','Therapy','Surgery'), whole(8,90)*10, whole(2,12)*10 FROM n LIMIT 9;
CREATE TABLE bill (billId INTEGER PRIMARY KEY, patientId INTEGER REFERENCES patient(patientId), doctorId INTEGER REFERENCES doctor(doctorId), billDate DATE, dueDate DATE, paidDate DATE);
INSERT INTO bill SELECT i, CASE WHEN i<3 THEN 1 ELSE whole(1,55) END, whole(1,30), day('2018-01-01','2021-12-31'), NULL, NULL FROM n LIMIT 170;
UPDATE bill SET dueDate=date(billDate,'+28 days'), paidDate=CASE WHEN chance(0.85) THEN date(billDate,'+'||whole(2,75)||' days') END;
CREATE TABLE billItem (billId INTEGER REFERENCES bill(billId), treatmentId INTEGER REFERENCES treatment(treatmentId), fee REAL, quantity INTEGER);
INSERT INTO billItem SELECT CASE WHEN i<=170 THEN i ELSE whole(1,170) END, whole(1,8), whole(7,95)*10, whole(1,4) FROM n LIMIT 330;
