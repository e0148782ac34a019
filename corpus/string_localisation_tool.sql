-- A tool in which volunteers translate the strings of software projects.
CREATE TABLE projects (id INTEGER PRIMARY KEY, slug TEXT, platform TEXT, is_open_source INTEGER, created_on DATE);
INSERT INTO projects SELECT i, nth(i,'mailbird','notepal','mapster','photobox','taskly','radiogo','fitnote'), nth(i,'web','desktop','mobile'), i%2, day('2020-01-01','2024-01-01') FROM n LIMIT 7;
CREATE TABLE locales (id INTEGER PRIMARY KEY, code TEXT, language_name TEXT, speakers_millions REAL, right_to_left INTEGER);
INSERT INTO locales VALUES (1,'de','German',130,0),(2,'fi','Finnish',5.5,0),(3,'ar','Arabic',370,1),(4,'tr','Turkish',85,0),(5,'ur','Urdu',230,1),(6,'pt','Portuguese',260,0),(7,'eu','Basque',0.8,0);
CREATE TABLE project_locales (project_id INTEGER REFERENCES projects(id), locale_id INTEGER REFERENCES locales(id), PRIMARY KEY(project_id,locale_id));
INSERT OR IGNORE INTO project_locales SELECT (i-1)%7+1, whole(1,6) FROM n LIMIT 35;
CREATE TABLE source_strings (id INTEGER PRIMARY KEY, project_id INTEGER REFERENCES projects(id), string_key TEXT, word_count INTEGER, max_length INTEGER, priority TEXT);
INSERT INTO source_strings SELECT i, whole(1,6), nth(i,'menu','error','button','dialog','tooltip','title','hint')||'_'||nth(i,'save','open','quit','share','sync','login','print','undo','help','find'), whole(1,40), pick(NULL,20,60,120), pick('low','normal','urgent') FROM n LIMIT 70;
CREATE TABLE contributors (id INTEGER PRIMARY KEY, username TEXT, country TEXT, reputation INTEGER, is_reviewer INTEGER);
INSERT INTO contributors SELECT i, CASE i WHEN 1 THEN 'polyglot' ELSE lower(first_name())||i END, pick('Finland','Jordan','Brazil','Austria'), whole(0,3000), chance(0.3) FROM n LIMIT 22;
CREATE TABLE translations (id INTEGER PRIMARY KEY, string_id INTEGER REFERENCES source_strings(id), locale_id INTEGER REFERENCES locales(id), contributor_id INTEGER REFERENCES contributors(id), state TEXT, upvotes INTEGER, downvotes INTEGER, submitted_on DATE, reviewed_on DATE, machine_made INTEGER);
INSERT INTO translations SELECT i, whole(1,64), whole(1,6), whole(1,19), pick('approved','approved','pending','rejected'), whole(0,20), whole(0,8), day('2024-03-01','2025-05-30'), NULL, chance(0.2) FROM n LIMIT 200;
UPDATE translations SET reviewed_on=date(submitted_on,'+'||whole(0,15)||' days') WHERE state!='pending';
