-- The workforce records of a group of hospitals.
CREATE TABLE country (country_code TEXT PRIMARY KEY, country_name TEXT);
INSERT INTO country VALUES ('EN','England'),('WA','Wales'),('SC','Scotland');
CREATE TABLE site (site_id INTEGER PRIMARY KEY, site_name TEXT, city TEXT, country_code TEXT REFERENCES country(country_code), beds INTEGER);
INSERT INTO site VALUES (1,'St Brannock','Bristol','EN',620),(2,'Riverside','Cardiff','WA',410),(3,'Northgate','Leeds','EN',350),(4,'Braeside','Perth','SC',180),(5,'Elm Lodge','Bath','EN',40);
CREATE TABLE department (dept_id INTEGER PRIMARY KEY, dept_name TEXT, head_id INTEGER REFERENCES staff(staff_id), site_id INTEGER REFERENCES site(site_id), budget REAL);
INSERT INTO department SELECT i, nth(i,'Cardiology','Oncology','Radiology','Pharmacy','Maternity','Pathology','Neurology','Dermatology'), CASE WHEN i<8 THEN i END, nth(i,1,2,3,4), whole(8,40)*100000 FROM n LIMIT 8;
CREATE TABLE post (post_id INTEGER PRIMARY KEY, post_title TEXT, min_salary REAL, max_salary REAL);
INSERT INTO post VALUES (1,'Consultant',70000,120000),(2,'Registrar',45000,70000),(3,'Nurse',28000,50000),(4,'Technician',25000,45000),(5,'Porter',21000,30000);
CREATE TABLE staff (staff_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, birth_date DATE, hire_date DATE, post_id INTEGER REFERENCES post(post_id), salary REAL, manager_id INTEGER REFERENCES staff(staff_id), dept_id INTEGER REFERENCES department(dept_id));
INSERT INTO staff SELECT i, CASE WHEN i<11 THEN nth(i,'Helen','Rajiv','Moira','Dennis','Agnes','Tobias','Carmen','Lewis','Bethan','Owen') ELSE first_name() END, CASE WHEN i<11 THEN nth(i,'Prior','Nair','Doyle','Holt','Frey','Lund','Vega','Marsh','Rees','Tate') ELSE last_name() END, day('1962-01-01','1999-12-31'), day('2019-01-01','2022-12-31'), CASE WHEN i<8 THEN 1 ELSE whole(1,5) END, whole(24,110)*1000, CASE WHEN i=1 THEN NULL WHEN i<8 THEN 1 WHEN i<11 THEN 2 ELSE whole(2,9) END, CASE WHEN i<7 THEN i WHEN i=7 THEN 1 ELSE whole(1,7) END FROM n LIMIT 110;
CREATE TABLE post_history (staff_id INTEGER REFERENCES staff(staff_id), start_date DATE, end_date DATE, post_id INTEGER REFERENCES post(post_id), dept_id INTEGER REFERENCES department(dept_id));
INSERT INTO post_history SELECT 1+i%55, date(hire_date,'+'||(i/56*200)||' days'), date(hire_date,'+'||(i/56*200+whole(120,199))||' days'), whole(2,5), whole(1,8) FROM n JOIN staff ON staff_id=1+i%55 WHERE i<=80;
