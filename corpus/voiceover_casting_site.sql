-- A directory of voice actors, the accents they do, and auditions for casting calls.
CREATE TABLE agency (agency_id INTEGER PRIMARY KEY, agency_name TEXT, city TEXT, commission_pct INTEGER);
INSERT INTO agency SELECT i, nth(i,'Loud and Clear','Timbre','Soundbite','Echo Talent','Larynx'), nth(i,'London','Sydney','Chicago'), pick(10,15,20) FROM n LIMIT 5;
CREATE TABLE talent (talent_id INTEGER PRIMARY KEY, stage_name TEXT, agency_id INTEGER REFERENCES agency(agency_id), voice_range TEXT, day_rate INTEGER, home_studio TEXT, union_member TEXT, debut_year INTEGER);
INSERT INTO talent SELECT i, CASE i WHEN 1 THEN 'Rex Calloway' ELSE person() END, CASE WHEN i%7>0 THEN whole(1,4) END, pick('bass','tenor','alto','soprano'), whole(4,30)*50, pick('Yes','No'), pick('Yes','No'), whole(1990,2023) FROM n LIMIT 32;
CREATE TABLE accent (accent_id INTEGER PRIMARY KEY, accent_name TEXT);
INSERT INTO accent SELECT i, nth(i,'Scottish','Texan','Cockney','Jamaican','Russian','Cornish') FROM n LIMIT 6;
CREATE TABLE talent_accent (talent_id INTEGER REFERENCES talent(talent_id), accent_id INTEGER REFERENCES accent(accent_id), is_native INTEGER, PRIMARY KEY(talent_id,accent_id));
INSERT OR IGNORE INTO talent_accent SELECT (i-1)%30+1, whole(1,5), i<=30 FROM n LIMIT 85;
CREATE TABLE client (client_id INTEGER PRIMARY KEY, client_name TEXT, country TEXT);
INSERT INTO client SELECT i, nth(i,'Pixelforge','Oak Audio','Fizz Cola','Learnwell','Toonhaus','Metro Rail','Bigsky','Nightjar'), nth(i,'Ireland','Canada','Denmark') FROM n LIMIT 8;
CREATE TABLE casting_call (call_id INTEGER PRIMARY KEY, role_name TEXT, client_id INTEGER REFERENCES client(client_id), medium TEXT, script_words INTEGER, budget INTEGER, posted_date DATE, deadline_date DATE);
INSERT INTO casting_call SELECT i, nth(i,'Grumpy','Cheerful','Wise','Nervous','Evil','Young','Posh')||' '||nth(i,'Wizard','Narrator','Robot','Captain','Fox'), whole(1,7), pick('game','audiobook','advert','cartoon'), whole(50,9000), whole(4,60)*100, day('2024-06-01','2025-05-20'), NULL FROM n LIMIT 35;
UPDATE casting_call SET deadline_date=date(posted_date,'+'||whole(5,25)||' days');
CREATE TABLE audition (talent_id INTEGER REFERENCES talent(talent_id), call_id INTEGER REFERENCES casting_call(call_id), quote INTEGER, result TEXT, listens INTEGER, PRIMARY KEY(talent_id,call_id));
INSERT OR IGNORE INTO audition SELECT CASE WHEN i<3 THEN 1 ELSE whole(1,29) END, CASE WHEN i<3 THEN i ELSE whole(1,32) END, whole(3,55)*100, pick('hired','shortlisted','passed','passed','passed'), whole(0,9) FROM n LIMIT 190;
UPDATE talent_accent SET is_native=1 WHERE accent_id=3 AND talent_id%2=0;
