-- A treasure-hunt site: hidden caches, their attributes, visits and travelling tokens.
CREATE TABLE hunter (hunterid INTEGER PRIMARY KEY, nickname TEXT, homecounty TEXT, premium INTEGER, joined DATE);
INSERT INTO hunter SELECT i, CASE i WHEN 1 THEN 'mossyboots' ELSE lower(last_name())||i END, pick('Clare','Sligo','Kerry'), chance(0.4), day('2015-01-01','2023-12-01') FROM n LIMIT 26;
CREATE TABLE cache (cacheid INTEGER PRIMARY KEY, cachename TEXT, hiderid INTEGER REFERENCES hunter(hunterid), county TEXT, cachetype TEXT, container TEXT, difficulty REAL, terrain REAL, hiddenon DATE, active INTEGER, hint TEXT);
INSERT INTO cache SELECT i, nth(i,'Troll','Smuggler','Badger','Abbot','Piper','Raven','Miller')||' '||nth(i,'Bridge','Steps','Hollow','Well','Gate','Rock'), CASE i WHEN 1 THEN 1 ELSE whole(1,14) END, pick('Clare','Sligo','Kerry','Mayo'), pick('traditional','puzzle','multi'), pick('micro','small','large'), whole(2,10)/2.0, whole(2,10)/2.0, day('2018-01-01','2024-01-01'), chance(0.85), pick(NULL,'Under the stone','Look up') FROM n LIMIT 42;
CREATE TABLE attribute (attributeid INTEGER PRIMARY KEY, attributename TEXT, ishazard INTEGER);
INSERT INTO attribute VALUES (1,'parking',0),(2,'scenic',0),(3,'cliffs',1),(4,'thorns',1),(5,'picnic',0),(6,'snakes',1);
CREATE TABLE cacheattribute (cacheid INTEGER REFERENCES cache(cacheid), attributeid INTEGER REFERENCES attribute(attributeid), PRIMARY KEY(cacheid,attributeid));
INSERT OR IGNORE INTO cacheattribute SELECT (i-1)%40+1, whole(1,5) FROM n LIMIT 100;
CREATE TABLE visit (visitid INTEGER PRIMARY KEY, cacheid INTEGER REFERENCES cache(cacheid), hunterid INTEGER REFERENCES hunter(hunterid), visitdate DATE, found INTEGER, searchminutes INTEGER, photos INTEGER);
INSERT INTO visit SELECT i, whole(1,38), whole(1,23), day('2024-01-01','2025-06-14'), chance(0.75), whole(1,75), pick(0,0,1,4) FROM n LIMIT 200;
CREATE TABLE token (tokenid INTEGER PRIMARY KEY, tokenname TEXT, ownerid INTEGER REFERENCES hunter(hunterid), currentcacheid INTEGER REFERENCES cache(cacheid), kmtravelled INTEGER, hops INTEGER);
INSERT INTO token SELECT i, nth(i,'Tiny','Brave','Rusty','Lucky','Dizzy')||' '||nth(i,'Duck','Gnome','Coin','Yak'), whole(1,12), CASE WHEN i%5>0 THEN whole(1,14) END, whole(10,9000), whole(1,60) FROM n LIMIT 20;
UPDATE visit SET visitdate=day('2024-01-01','2024-12-30') WHERE hunterid IN (7,19);
