-- A tree surgery firm's crew, clients, jobs, who worked on each, and invoices.
CREATE TABLE crew (cr_id INTEGER PRIMARY KEY, cr_name TEXT, cr_role TEXT, cr_wage REAL, cr_dob DATE, cr_boss INTEGER REFERENCES crew(cr_id), cr_first_aid TEXT);
INSERT INTO crew VALUES (1,'Rowan Steele','Manager',28,'1974-05-02',NULL,'Y'),(2,'Tess Harker','Climber',23,'1989-12-14',1,'Y'),(3,'Mick Doyle','Climber',21,'1994-03-08',1,'N'),(4,'Ravi Nair','Groundsman',15,'1999-08-21',2,'Y'),(5,'Lars Eide','Groundsman',14.5,'1982-01-30',3,'N'),(6,'Poppy Shaw','Apprentice',9,'2006-10-11',2,'N');
CREATE TABLE client (cl_id INTEGER PRIMARY KEY, cl_name TEXT, cl_sector TEXT, cl_town TEXT, cl_phone TEXT);
INSERT INTO client SELECT i, CASE i WHEN 1 THEN 'Fernleigh Estate' WHEN 2 THEN 'Agnes Mould' ELSE person() END, nth(i,'Commercial','Domestic','Domestic','Farm'), nth(i,'Guildford','Dorking','Woking'), CASE WHEN i%9 THEN '01483 '||whole(200000,899999) END FROM n LIMIT 50;
CREATE TABLE job (jb_id INTEGER PRIMARY KEY, jb_client INTEGER REFERENCES client(cl_id), jb_work TEXT, jb_species TEXT, jb_height_m INTEGER, jb_date DATE, jb_quote REAL, jb_status TEXT, jb_emergency TEXT);
INSERT INTO job SELECT i, CASE WHEN i<9 THEN i%2+1 ELSE whole(1,45) END, pick('Felling','Pruning','Pollarding','Stump Grinding'), pick('Oak','Ash','Beech','Willow','Sycamore'), whole(3,32), day('2024-01-08','2025-06-10'), whole(15,280)*10, CASE WHEN i<9 THEN 'Done' ELSE pick('Done','Done','Done','Pending','Declined') END, pick('N','N','N','Y') FROM n LIMIT 210;
CREATE TABLE job_crew (jc_job INTEGER REFERENCES job(jb_id), jc_crew INTEGER REFERENCES crew(cr_id), jc_hours REAL, PRIMARY KEY (jc_job, jc_crew));
INSERT INTO job_crew SELECT jb_id, cr_id, whole(2,16) FROM job, crew WHERE jb_status='Done' AND cr_id>1 AND (jb_id+cr_id*cr_id)%7<4;
CREATE TABLE invoice (iv_no INTEGER PRIMARY KEY, iv_job INTEGER REFERENCES job(jb_id), iv_date DATE, iv_amount REAL, iv_paid TEXT);
INSERT INTO invoice SELECT 1000+jb_id, jb_id, date(jb_date,'+2 days'), jb_quote+pick(0,0,80,-50), pick('Y','Y','Y','N') FROM job WHERE jb_status='Done' AND jb_id%13;
