-- A platform that matches mentors with mentees for paid sessions.
CREATE TABLE mentors (id INTEGER PRIMARY KEY, name TEXT, company TEXT, years_experience INTEGER, hourly_rate REAL, accepting_new INTEGER);
INSERT INTO mentors SELECT i, CASE i WHEN 1 THEN 'Ruth Amari' ELSE person() END, pick('Helix','Northbeam','Quanta','Solvay Park'), whole(3,30), pick(0,40,60,90,150), chance(0.7) FROM n LIMIT 18;
CREATE TABLE mentees (id INTEGER PRIMARY KEY, name TEXT, career_stage TEXT, city TEXT, signed_up_on DATE, referral_source TEXT);
INSERT INTO mentees SELECT i, CASE i WHEN 1 THEN 'Leo Tran' ELSE person() END, pick('student','junior','senior'), pick('Dublin','Nairobi','Toronto','Pune'), day('2023-01-01','2024-06-01'), pick('friend','search','newsletter',NULL) FROM n LIMIT 40;
CREATE TABLE topics (id INTEGER PRIMARY KEY, title TEXT, category TEXT);
INSERT INTO topics VALUES (1,'Negotiation','career'),(2,'Interviewing','career'),(3,'Databases','technical'),(4,'Statistics','technical'),(5,'Fundraising','business'),(6,'Pricing','business'),(7,'Compilers','technical');
CREATE TABLE mentor_topics (mentor_id INTEGER REFERENCES mentors(id), topic_id INTEGER REFERENCES topics(id), endorsements INTEGER, PRIMARY KEY(mentor_id,topic_id));
INSERT OR IGNORE INTO mentor_topics SELECT (i-1)%18+1, whole(1,6), whole(0,40) FROM n LIMIT 60;
CREATE TABLE languages (id INTEGER PRIMARY KEY, name TEXT);
INSERT INTO languages SELECT i, nth(i,'English','Hindi','French','Swahili') FROM n LIMIT 4;
CREATE TABLE mentor_languages (mentor_id INTEGER REFERENCES mentors(id), language_id INTEGER REFERENCES languages(id), PRIMARY KEY(mentor_id,language_id));
INSERT OR IGNORE INTO mentor_languages SELECT (i-1)%18+1, whole(1,4) FROM n LIMIT 48;
CREATE TABLE meetings (id INTEGER PRIMARY KEY, mentor_id INTEGER REFERENCES mentors(id), mentee_id INTEGER REFERENCES mentees(id), topic_id INTEGER REFERENCES topics(id), booked_on DATE, held_on DATE, minutes INTEGER, fee REAL, status TEXT, rating INTEGER);
INSERT INTO meetings SELECT i, whole(1,16), (i-1)%(20+i%17)+1, whole(1,6), day('2024-06-01','2025-05-25'), NULL, pick(30,45,60,90), whole(0,150), pick('completed','completed','completed','cancelled','missed'), pick(NULL,2,3,4,5,5) FROM n LIMIT 190;
UPDATE meetings SET held_on=date(booked_on,'+'||whole(0,20)||' days');
