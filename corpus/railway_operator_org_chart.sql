-- A railway operator's employees, departments, locations and earlier jobs.
CREATE TABLE emp (emp_id INTEGER PRIMARY KEY, fname TEXT, lname TEXT, email TEXT, job_id INTEGER REFERENCES job(job_id), dept_id INTEGER REFERENCES dept(dept_id), supv_id INTEGER REFERENCES emp(emp_id), annual_sal REAL, bonus REAL, hired_dt DATE, dob DATE);
INSERT INTO emp SELECT i, CASE WHEN i<11 THEN nth(i,'Beata','Milan','Zofia','Pavel','Ilona','Radek','Edyta','Tibor','Jana','Marek') ELSE first_name() END, CASE WHEN i<11 THEN nth(i,'Sowa','Horak','Lis','Dvorak','Nagy','Benes','Mazur','Toth','Kral','Wrona') ELSE last_name() END, 'e'||i||'@rail.example', whole(1,6), CASE WHEN i<8 THEN i ELSE whole(1,7) END, CASE WHEN i=1 THEN NULL WHEN i<8 THEN 1 WHEN i<11 THEN 2 ELSE whole(2,9) END, whole(20,78)*1000, pick(NULL,500,1200,3000), day('2012-01-01','2015-12-31'), day('1961-01-01','1993-01-01') FROM n LIMIT 120;
CREATE TABLE loc (loc_id INTEGER PRIMARY KEY, address TEXT, city TEXT, country TEXT);
INSERT INTO loc VALUES (1,'Dworcowa 2','Krakow','Poland'),(2,'Nadrazni 14','Brno','Czechia'),(3,'Portowa 9','Gdynia','Poland'),(4,'Vasut 5','Gyor','Hungary'),(5,'Hlavna 1','Kosice','Slovakia');
CREATE TABLE job (job_id INTEGER PRIMARY KEY, job_name TEXT, safety_critical INTEGER);
INSERT INTO job VALUES (1,'Driver',1),(2,'Conductor',1),(3,'Signaller',1),(4,'Accountant',0),(5,'Fitter',1),(6,'Planner',0),(7,'Shunter',1);
CREATE TABLE dept (dept_id INTEGER PRIMARY KEY, dept_name TEXT, mgr_id INTEGER REFERENCES emp(emp_id), parent_dept_id INTEGER REFERENCES dept(dept_id), loc_id INTEGER REFERENCES loc(loc_id));
INSERT INTO dept VALUES (1,'Executive',1,NULL,1),(2,'Operations',2,1,1),(3,'Finance',3,1,2),(4,'Freight',4,2,3),(5,'Passenger',5,2,4),(6,'Payroll',6,3,2),(7,'IT',7,1,1),(8,'Heritage',NULL,2,3);
CREATE TABLE prior_job (emp_id INTEGER REFERENCES emp(emp_id), job_id INTEGER REFERENCES job(job_id), dept_id INTEGER REFERENCES dept(dept_id), start_dt DATE, end_dt DATE);
INSERT INTO prior_job SELECT 1+i%60, whole(1,7), whole(2,8), day('2016-01-01','2016-12-31'), day('2017-01-01','2019-12-31') FROM n LIMIT 100;
