-- A fan index of comic series, issues, creators and characters.
CREATE TABLE imprint (imprintid INTEGER PRIMARY KEY, imprintname TEXT, country TEXT, founded INTEGER);
INSERT INTO imprint SELECT i, nth(i,'Red Kite','Panelworks','Gutter Press','Nightowl','Halftone'), nth(i,'Belgium','Canada','Japan'), whole(1950,2005) FROM n LIMIT 5;
CREATE TABLE series (seriesid INTEGER PRIMARY KEY, seriestitle TEXT, imprintid INTEGER REFERENCES imprint(imprintid), genre TEXT, ongoing INTEGER);
INSERT INTO series SELECT i, nth(i,'Rust City','Moon Patrol','The Ferryman','Tin Saints','Wild Acre','Zero Hour Diner','Salt Witch','Kid Comet','Long Dusk','Paper Tigers'), whole(1,4), nth(i,'crime','fantasy','western'), chance(0.5) FROM n LIMIT 10;
CREATE TABLE issue (issueid INTEGER PRIMARY KEY, seriesid INTEGER REFERENCES series(seriesid), issuenumber INTEGER, storytitle TEXT, onsaledate DATE, pages INTEGER, coverprice REAL, resalevalue REAL, printed INTEGER, sold INTEGER);
INSERT INTO issue SELECT i, whole(1,9), i, nth(i,'Fall','Return','Trial','Secret','Night','Song','Edge')||' of '||nth(i,'Ash','Glass','Wolves','Kings','Smoke','Thorns','Ice','Gold','Crows','Stone'), day('2018-01-01','2025-06-01'), pick(24,32,48,64), pick(2.99,3.99,5.99), amount(1,60), whole(20,40)*1000, whole(3000,20000) FROM n LIMIT 70;
CREATE TABLE creator (creatorid INTEGER PRIMARY KEY, creatorname TEXT, nationality TEXT, birthyear INTEGER);
INSERT INTO creator SELECT i, CASE i WHEN 1 THEN 'Mina Voss' ELSE person() END, pick('French','Korean','Brazilian'), whole(1950,1999) FROM n LIMIT 22;
CREATE TABLE credit (issueid INTEGER REFERENCES issue(issueid), creatorid INTEGER REFERENCES creator(creatorid), job TEXT, PRIMARY KEY(issueid,creatorid,job));
INSERT OR IGNORE INTO credit SELECT (i-1)%70+1, whole(1,20), nth((i-1)/70+1,'writer','penciller','colorist') FROM n LIMIT 195;
CREATE TABLE persona (personaid INTEGER PRIMARY KEY, alias TEXT, realname TEXT, side TEXT, species TEXT);
INSERT INTO persona SELECT i, nth(i,'Captain','Doctor','Lady','Grey')||' '||nth(i,'Vex','Marrow','Halo','Flint','Moth'), CASE WHEN i%4>0 THEN person() END, pick('hero','villain'), pick('human','robot','alien') FROM n LIMIT 20;
CREATE TABLE appearance (issueid INTEGER REFERENCES issue(issueid), personaid INTEGER REFERENCES persona(personaid), oncover INTEGER, PRIMARY KEY(issueid,personaid));
INSERT OR IGNORE INTO appearance SELECT CASE WHEN i<3 THEN 1 ELSE whole(1,66) END, CASE WHEN i<3 THEN i ELSE whole(1,18) END, chance(0.3) FROM n LIMIT 190;
UPDATE appearance SET oncover=1 WHERE personaid=4 AND issueid%2=0;
