-- An app of self-guided audio walks past landmarks.
CREATE TABLE city (cityid INTEGER PRIMARY KEY, cityname TEXT, country TEXT, population INTEGER);
INSERT INTO city VALUES (1,'Bruges','Belgium',118000),(2,'Ghent','Belgium',265000),(3,'Lucca','Italy',89000),(4,'Turin','Italy',850000),(5,'Graz','Austria',295000),(6,'Linz','Austria',207000);
CREATE TABLE landmark (landmarkid INTEGER PRIMARY KEY, landmarkname TEXT, cityid INTEGER REFERENCES city(cityid), kind TEXT, yearbuilt INTEGER, entryfee REAL, stepfree INTEGER);
INSERT INTO landmark SELECT i, nth(i,'Weavers','Kings','Salt','Lion','Pilgrim','Amber','Swan','Old','North')||' '||nth(i,'Tower','Bridge','Chapel','Palace','Fountain'), whole(1,5), nth(i,'tower','bridge','church','palace','fountain'), whole(1100,1930), pick(0,0,4,9,15), chance(0.5) FROM n LIMIT 45;
CREATE TABLE narrator (narratorid INTEGER PRIMARY KEY, narratorname TEXT, profession TEXT);
INSERT INTO narrator SELECT i, person(), nth(i,'actor','historian','architect') FROM n LIMIT 9;
CREATE TABLE walk (walkid INTEGER PRIMARY KEY, walkname TEXT, narratorid INTEGER REFERENCES narrator(narratorid), theme TEXT, distancekm REAL, durationmin INTEGER, price REAL);
INSERT INTO walk SELECT i, nth(i,'Hidden','Royal','Midnight','Riverside','Merchant')||' '||nth(i,'Lanes','Tales','Trail','Secrets'), whole(1,8), pick('food','ghosts','art','history'), amount(1,9), whole(30,180), pick(0,3.99,6.99,9.99) FROM n LIMIT 20;
CREATE TABLE walkstop (walkid INTEGER REFERENCES walk(walkid), landmarkid INTEGER REFERENCES landmark(landmarkid), stopnumber INTEGER, audioseconds INTEGER, PRIMARY KEY(walkid,landmarkid));
INSERT OR IGNORE INTO walkstop SELECT (i-1)%20+1, CASE i WHEN 1 THEN 1 WHEN 21 THEN 2 ELSE whole(1,41) END, (i-1)/20+1, whole(60,480) FROM n WHERE (i-1)/20<3+(i-1)%20%7 LIMIT 115;
CREATE TABLE listener (listenerid INTEGER PRIMARY KEY, displayname TEXT, homecountry TEXT, platform TEXT);
INSERT INTO listener SELECT i, person(), pick('Italy','Brazil','Korea','Ireland'), pick('iOS','Android') FROM n LIMIT 40;
CREATE TABLE download (downloadid INTEGER PRIMARY KEY, listenerid INTEGER REFERENCES listener(listenerid), walkid INTEGER REFERENCES walk(walkid), downloaddate DATE, amountpaid REAL, finished INTEGER, rating INTEGER);
INSERT INTO download SELECT i, whole(1,36), whole(1,18), day('2024-01-01','2025-06-14'), pick(0,3.99,6.99,9.99), chance(0.6), pick(NULL,2,3,4,5) FROM n LIMIT 190;
UPDATE landmark SET entryfee=0 WHERE cityid=3 AND landmarkid%2=0;
