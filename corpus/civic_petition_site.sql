-- A site for local petitions, their causes, signatures and official replies.
CREATE TABLE districts (id INTEGER PRIMARY KEY, name TEXT, population INTEGER, is_rural INTEGER);
INSERT INTO districts SELECT i, nth(i,'Northmoor','Elm Park','Dockside','Highcombe','Wexley','Farrow'), whole(8,120)*1000, i%3=1 FROM n LIMIT 6;
CREATE TABLE citizens (id INTEGER PRIMARY KEY, full_name TEXT, district_id INTEGER REFERENCES districts(id), birth_year INTEGER, email_confirmed INTEGER);
INSERT INTO citizens SELECT i, CASE i WHEN 1 THEN 'Edith Cole' ELSE person() END, whole(1,5), whole(1945,2006), chance(0.8) FROM n LIMIT 50;
CREATE TABLE agencies (id INTEGER PRIMARY KEY, name TEXT, head TEXT);
INSERT INTO agencies SELECT i, nth(i,'Highways','Parks','Education','Housing','Licensing'), person() FROM n LIMIT 5;
CREATE TABLE petitions (id INTEGER PRIMARY KEY, title TEXT, starter_id INTEGER REFERENCES citizens(id), agency_id INTEGER REFERENCES agencies(id), target_signatures INTEGER, share_count INTEGER, status TEXT, opened_on DATE, closed_on DATE);
INSERT INTO petitions SELECT i, nth(i,'Save','Repair','Expand','Reopen','Protect')||' the '||nth(i,'Library','Footbridge','Playground','Lido','Market','Orchard'), CASE i WHEN 1 THEN 1 ELSE whole(1,18) END, whole(1,4), pick(5,8,12,20), whole(0,900), pick('open','won','lost'), day('2024-01-01','2024-12-01'), NULL FROM n LIMIT 30;
UPDATE petitions SET closed_on=date(opened_on,'+'||whole(60,180)||' days') WHERE status!='open';
CREATE TABLE causes (id INTEGER PRIMARY KEY, label TEXT);
INSERT INTO causes SELECT i, nth(i,'environment','safety','children','heritage','transport','animals') FROM n LIMIT 6;
CREATE TABLE petition_causes (petition_id INTEGER REFERENCES petitions(id), cause_id INTEGER REFERENCES causes(id), PRIMARY KEY(petition_id,cause_id));
INSERT OR IGNORE INTO petition_causes SELECT (i-1)%29+1, whole(1,5) FROM n LIMIT 70;
CREATE TABLE signatures (petition_id INTEGER REFERENCES petitions(id), citizen_id INTEGER REFERENCES citizens(id), signed_on DATE, channel TEXT, is_anonymous INTEGER, donation REAL, PRIMARY KEY(petition_id,citizen_id));
INSERT OR IGNORE INTO signatures SELECT CASE WHEN i<3 THEN i ELSE whole(1,27) END, CASE WHEN i<3 THEN 1 ELSE whole(1,46) END, day('2024-06-01','2025-06-14'), pick('web','app','paper'), chance(0.2), pick(0,0,0,5,10,25) FROM n LIMIT 200;
CREATE TABLE responses (id INTEGER PRIMARY KEY, petition_id INTEGER REFERENCES petitions(id), responded_on DATE, stance TEXT, pledged_amount INTEGER);
INSERT INTO responses SELECT i, whole(1,24), day('2024-12-01','2025-06-14'), pick('supportive','opposed','undecided'), pick(0,whole(1,90)*1000) FROM n LIMIT 32;
