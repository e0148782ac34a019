-- A portal that lists scholarships and takes students' applications.
CREATE TABLE sponsor (sponsor_id INTEGER PRIMARY KEY, sponsor_name TEXT, sponsor_type TEXT, endowment INTEGER);
INSERT INTO sponsor SELECT i, nth(i,'Harlan Trust','Beacon Energy','Lowell Fund','Tri-County Rotary','Pennant Bank','Ames Foundation','Westmark'), nth(i,'charity','corporate'), whole(1,90)*100000 FROM n LIMIT 7;
CREATE TABLE scholarship (scholarship_id INTEGER PRIMARY KEY, title TEXT, sponsor_id INTEGER REFERENCES sponsor(sponsor_id), max_award INTEGER, places INTEGER, min_gpa REAL, opens_on DATE, closes_on DATE, essay_required TEXT, renewable TEXT);
INSERT INTO scholarship SELECT i, nth(i,'Horizon','Pioneer','Bridge','Lantern','Summit')||' '||nth(i,'Award','Bursary','Grant','Prize'), whole(1,6), whole(2,20)*500, whole(1,8), pick(2.5,3,3.5), day('2024-06-01','2024-12-01'), day('2025-03-01','2025-09-01'), pick('Yes','No'), pick('Yes','No') FROM n LIMIT 20;
CREATE TABLE major (major_id INTEGER PRIMARY KEY, major_name TEXT, faculty TEXT);
INSERT INTO major VALUES (1,'Nursing','Health'),(2,'Pharmacy','Health'),(3,'Physics','Science'),(4,'Biology','Science'),(5,'Drama','Arts'),(6,'Philosophy','Arts');
CREATE TABLE eligible_major (scholarship_id INTEGER REFERENCES scholarship(scholarship_id), major_id INTEGER REFERENCES major(major_id), PRIMARY KEY(scholarship_id,major_id));
INSERT OR IGNORE INTO eligible_major SELECT (i-1)%20+1, whole(1,5) FROM n LIMIT 56;
CREATE TABLE applicant (applicant_id INTEGER PRIMARY KEY, full_name TEXT, major_id INTEGER REFERENCES major(major_id), state TEXT, gpa REAL, household_income INTEGER, first_generation INTEGER);
INSERT INTO applicant SELECT i, CASE i WHEN 1 THEN 'Nia Brooks' ELSE person() END, whole(1,6), pick('Ohio','Utah','Maine','Iowa'), amount(2.2,4), whole(15,140)*1000, chance(0.35) FROM n LIMIT 50;
CREATE TABLE application (application_id INTEGER PRIMARY KEY, applicant_id INTEGER REFERENCES applicant(applicant_id), scholarship_id INTEGER REFERENCES scholarship(scholarship_id), submitted_on DATE, outcome TEXT, amount_requested INTEGER, amount_awarded INTEGER, panel_score INTEGER);
INSERT INTO application SELECT i, CASE WHEN i<3 THEN 1 ELSE whole(1,45) END, whole(1,18), day('2024-12-01','2025-06-10'), pick('awarded','declined','declined','waitlisted'), whole(4,20)*500, 0, pick(NULL,whole(40,100),whole(40,100),whole(40,100)) FROM n LIMIT 170;
UPDATE application SET amount_awarded=amount_requested-pick(0,500,1000) WHERE outcome='awarded';
