-- A portal for a school's former pupils: chapters, jobs, reunions and replies.
CREATE TABLE alumnus (alumnusid INTEGER PRIMARY KEY, fullname TEXT, classyear INTEGER, house TEXT, city TEXT, willmentor INTEGER, email TEXT);
INSERT INTO alumnus SELECT i, CASE i WHEN 1 THEN 'Owen Pryce' ELSE person() END, whole(1990,2020), pick('Falcon','Otter','Stag'), pick('Cardiff','Dubai','Boston','Lyon'), chance(0.4), CASE WHEN i%6>0 THEN 'alum'||i||'@mail.example' END FROM n LIMIT 55;
CREATE TABLE firm (firmid INTEGER PRIMARY KEY, firmname TEXT, industry TEXT, headcount INTEGER);
INSERT INTO firm SELECT i, nth(i,'Ardent','Bluepeak','Corvo','Delphi Health','Evergrid','Fulmar','Gannet','Hexa','Ionic'), nth(i,'finance','software','energy','medicine'), whole(20,9000) FROM n LIMIT 9;
CREATE TABLE job (jobid INTEGER PRIMARY KEY, alumnusid INTEGER REFERENCES alumnus(alumnusid), firmid INTEGER REFERENCES firm(firmid), jobtitle TEXT, startyear INTEGER, endyear INTEGER);
INSERT INTO job SELECT i, CASE WHEN i<=50 THEN i ELSE whole(1,50) END, whole(1,8), pick('analyst','engineer','director','consultant'), whole(2008,2020), CASE WHEN i>50 THEN whole(2021,2024) END FROM n LIMIT 120;
CREATE TABLE circle (circleid INTEGER PRIMARY KEY, circlename TEXT, annualdues INTEGER);
INSERT INTO circle SELECT i, nth(i,'Rowing','Founders','Choir','Golf','Book Club','Chess'), nth(i,40,0,15,90,0,10) FROM n LIMIT 6;
CREATE TABLE circlemember (circleid INTEGER REFERENCES circle(circleid), alumnusid INTEGER REFERENCES alumnus(alumnusid), PRIMARY KEY(circleid,alumnusid));
INSERT OR IGNORE INTO circlemember SELECT whole(1,5), (i-1)%46+1 FROM n LIMIT 110;
CREATE TABLE reunion (reunionid INTEGER PRIMARY KEY, reunionname TEXT, city TEXT, eventdate DATE, ticketprice INTEGER, capacity INTEGER);
INSERT INTO reunion SELECT i, nth(i,'Winter Dinner','Spring Drinks','Garden Party','Centenary Ball','Quiz Night','River Picnic'), nth(i,'Cardiff','Boston','Lyon'), date('2023-09-01','+'||(i*100)||' days'), nth(i,60,0,25,120,10,0), whole(40,150) FROM n LIMIT 6;
CREATE TABLE rsvp (reunionid INTEGER REFERENCES reunion(reunionid), alumnusid INTEGER REFERENCES alumnus(alumnusid), guests INTEGER, attended INTEGER, gift INTEGER, PRIMARY KEY(reunionid,alumnusid));
INSERT OR IGNORE INTO rsvp SELECT whole(1,6), whole(1,48), whole(0,3), chance(0.8), pick(0,0,20,100,500) FROM n LIMIT 160;
