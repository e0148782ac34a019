-- A pathology lab: clinics send requests for patients, each with several tests.
CREATE TABLE clinics (id INTEGER PRIMARY KEY, name TEXT, town TEXT, is_private INTEGER);
INSERT INTO clinics VALUES (1,'Riverside Medical Centre','Leeds',0),(2,'Oakwood Surgery','York',0),(3,'St Anne''s Fertility Unit','Leeds',1),(4,'Harbour Health','Hull',1),(5,'Moorland Practice','Harrogate',0),(6,'Kingsway Walk-In','York',0),(7,'Elm Tree Clinic','Hull',1);
CREATE TABLE patients (id INTEGER PRIMARY KEY, full_name TEXT, sex TEXT, birth_date TEXT);
INSERT INTO patients VALUES (1,'Margaret Doyle','F','1948-03-02'),(2,'Henry Ashworth','M','1981-11-19');
INSERT INTO patients SELECT i+2, person(), pick('F','M'), day('1935-01-01','2018-01-01') FROM n LIMIT 88;
CREATE TABLE tests (id INTEGER PRIMARY KEY, test_name TEXT, discipline TEXT, list_price REAL, upper_limit REAL);
INSERT INTO tests VALUES (1,'Full Blood Count','Haematology',18,11),(2,'HbA1c','Biochemistry',26,42),(3,'Total Cholesterol','Biochemistry',15,5),(4,'Vitamin D','Biochemistry',44,50),(5,'Thyroid Panel','Endocrinology',52,4.5),(6,'Ferritin','Haematology',23,30),(7,'Urine Culture','Microbiology',35,NULL),(8,'Cortisol','Endocrinology',61,23),(9,'Lyme Serology','Microbiology',95,NULL);
CREATE TABLE requests (id INTEGER PRIMARY KEY, patient_id INTEGER REFERENCES patients(id), clinic_id INTEGER REFERENCES clinics(id), priority TEXT, collected_at TEXT, reported_at TEXT, courier_fee REAL, fasting INTEGER);
INSERT INTO requests SELECT i, nth(i,1,whole(1,80),whole(3,80),whole(3,80),2,whole(3,80),whole(3,80),whole(3,80),whole(3,80),whole(3,80),whole(3,80)), whole(1,6), pick('routine','routine','urgent'), d, CASE WHEN chance(0.9) THEN datetime(d,'+'||whole(2,96)||' hours') END, amount(3,20), chance(0.3) FROM (SELECT i, moment('2023-01-01','2025-06-11') d FROM n LIMIT 350 OFFSET 0);
CREATE TABLE results (id INTEGER PRIMARY KEY, request_id INTEGER REFERENCES requests(id), test_id INTEGER REFERENCES tests(id), value REAL, charged REAL, rerun INTEGER);
INSERT INTO results SELECT i, whole(1,350), whole(1,8), amount(1,60), amount(12,65), chance(0.1) FROM n LIMIT 600;
