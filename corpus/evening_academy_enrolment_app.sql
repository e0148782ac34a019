-- An academy's enrolment application: faculties, tutors, modules with prerequisites, learners and their enrolments.
CREATE TABLE learner (learner_id INTEGER PRIMARY KEY, forename TEXT, surname TEXT, study_mode TEXT, home_town TEXT, date_of_birth DATE, admitted_on DATE, adviser_id INTEGER REFERENCES tutor(tutor_id));
INSERT INTO learner SELECT i, first_name(), last_name(), pick('online','campus','campus'), pick('Derby','Exeter','Perth','Bangor'), day('1975-01-01','2003-01-01'), day('2020-01-01','2021-12-31'), whole(1,10) FROM n LIMIT 80;
CREATE TABLE faculty (faculty_id INTEGER PRIMARY KEY, faculty_name TEXT, dean_id INTEGER REFERENCES tutor(tutor_id));
INSERT INTO faculty VALUES (1,'Mathematics',1),(2,'Computing',2),(3,'Languages',3),(4,'Design',4);
CREATE TABLE tutor (tutor_id INTEGER PRIMARY KEY, tutor_name TEXT, faculty_id INTEGER REFERENCES faculty(faculty_id), contract TEXT, hourly_rate REAL, started_on DATE);
INSERT INTO tutor SELECT i, nth(i,'Hilda','Osei','Marta','Lewis','Yara')||' '||nth(i,'Penn','Gault','Rook'), (i-1)%4+1, nth(i,'permanent','permanent','visiting'), amount(28,70), day('2013-01-01','2021-01-01') FROM n LIMIT 14;
CREATE TABLE module (module_id INTEGER PRIMARY KEY, title TEXT, faculty_id INTEGER REFERENCES faculty(faculty_id), tutor_id INTEGER REFERENCES tutor(tutor_id), level TEXT, credits INTEGER, seats INTEGER, list_fee REAL);
INSERT INTO module SELECT i, nth(i,'Algebra','Programming','Spanish','Drawing','Calculus','Databases','Phonetics','Typography','Statistics','Compilers','Translation','Animation','Topology','Robotics'), (i-1)%4+1, (i-1)%11+1, CASE WHEN i<5 THEN 'introductory' WHEN i<9 THEN 'intermediate' ELSE 'advanced' END, pick(10,15,20), whole(30,60), whole(20,60)*10 FROM n LIMIT 14;
CREATE TABLE prerequisite (module_id INTEGER REFERENCES module(module_id), required_module_id INTEGER REFERENCES module(module_id));
INSERT INTO prerequisite VALUES (5,1),(6,2),(6,1),(7,3),(8,4),(9,5),(9,1),(10,6),(10,2),(11,7),(12,8),(13,5),(14,2),(14,5);
CREATE TABLE enrolment (enrolment_id INTEGER PRIMARY KEY, learner_id INTEGER REFERENCES learner(learner_id), module_id INTEGER REFERENCES module(module_id), status TEXT, final_mark INTEGER, fee_paid REAL, enrolled_on DATE, completed_on DATE);
INSERT INTO enrolment SELECT i, whole(1,74), whole(1,12), pick('completed','completed','completed','withdrawn','ongoing'), NULL, whole(15,55)*10, day('2022-01-01','2024-11-01'), NULL FROM n LIMIT 360;
UPDATE enrolment SET final_mark=whole(30,98), completed_on=date(enrolled_on,'+'||whole(50,200)||' days') WHERE status='completed';
CREATE TABLE submission (submission_id INTEGER PRIMARY KEY, enrolment_id INTEGER REFERENCES enrolment(enrolment_id), kind TEXT, points_earned INTEGER, points_possible INTEGER, deadline DATE, submitted_on DATE);
INSERT INTO submission SELECT i, whole(1,360), pick('essay','quiz','project'), whole(4,20), pick(20,25,30), NULL, NULL FROM n LIMIT 400;
UPDATE submission SET deadline=(SELECT date(enrolled_on,'+40 days') FROM enrolment e WHERE e.enrolment_id=submission.enrolment_id);
UPDATE submission SET submitted_on=date(deadline,whole(-9,5)||' days');
