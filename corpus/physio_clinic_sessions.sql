-- A physiotherapy clinic's clients, courses of treatment and sessions.
CREATE TABLE physio (physio_id INTEGER PRIMARY KEY, physio_name TEXT, specialism TEXT, qualified_year INTEGER, supervisor_id INTEGER REFERENCES physio(physio_id));
INSERT INTO physio VALUES (1,'Helen Marsh','Spinal',2001,NULL),(2,'Arjun Nair','Sports',2012,1),(3,'Siobhan Kerr','Neuro',2009,1),(4,'Tomas Vik','Sports',2020,2),(5,'Grace Oduya','Paediatric',2024,3);
CREATE TABLE insurer (insurer_id INTEGER PRIMARY KEY, insurer_name TEXT, session_cap INTEGER);
INSERT INTO insurer VALUES (1,'Medisure',10),(2,'Oakshield',6),(3,'Vitalis',12),(4,'Harbour Mutual',8);
CREATE TABLE client (client_id INTEGER PRIMARY KEY, client_name TEXT, born DATE, sex TEXT, mobile TEXT, insurer_id INTEGER REFERENCES insurer(insurer_id));
INSERT INTO client SELECT i, CASE i WHEN 3 THEN 'Derek Pound' WHEN 8 THEN 'Anita Shah' ELSE person() END, day('1940-01-01','2012-01-01'), pick('F','M'), CASE WHEN chance(0.9) THEN '07700 9'||whole(10000,99999) END, pick(NULL,1,2,3) FROM n LIMIT 90;
CREATE TABLE episode (episode_id INTEGER PRIMARY KEY, client_id INTEGER REFERENCES client(client_id), body_part TEXT, referral_source TEXT, referred_on DATE, discharged_on DATE, pain_at_start INTEGER, pain_at_end INTEGER);
INSERT INTO episode SELECT i, (i-1)%82+1, pick('Knee','Knee','Lower back','Shoulder','Neck','Ankle'), pick('GP','Self','Surgeon'), day('2023-09-01','2025-04-15'), NULL, whole(4,10), NULL FROM n LIMIT 120;
UPDATE episode SET discharged_on=date(referred_on,'+'||whole(40,60)||' days'), pain_at_end=whole(0,6) WHERE chance(0.75);
CREATE TABLE session (session_id INTEGER PRIMARY KEY, episode_id INTEGER REFERENCES episode(episode_id), physio_id INTEGER REFERENCES physio(physio_id), starts_at DATETIME, length_min INTEGER, treatment TEXT, attendance TEXT, fee REAL);
INSERT INTO session SELECT i, (i-1)%115+1, whole(1,4), NULL, pick(30,30,45,60), pick('Massage','Exercise','Exercise','Ultrasound','Hydrotherapy'), pick('attended','attended','attended','attended','no-show','cancelled'), pick(38,45,55,70) FROM n LIMIT 520;
UPDATE session SET starts_at=(SELECT datetime(referred_on,'+'||whole(2,40)||' days','+'||whole(8,18)||' hours') FROM episode e WHERE e.episode_id=session.episode_id);
