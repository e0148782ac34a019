-- An app of overnight stops for campervans, their facilities and travellers' check-ins.
CREATE TABLE region (regionid INTEGER PRIMARY KEY, regionname TEXT, country TEXT);
INSERT INTO region VALUES (1,'Algarve','Portugal'),(2,'Minho','Portugal'),(3,'Galicia','Spain'),(4,'Aragon','Spain'),(5,'Brittany','France'),(6,'Jura','France');
CREATE TABLE spot (spotid INTEGER PRIMARY KEY, spotname TEXT, regionid INTEGER REFERENCES region(regionid), setting TEXT, pitches INTEGER, nightfee REAL, maxlength REAL, maxnights INTEGER, allyear INTEGER);
INSERT INTO spot SELECT i, nth(i,'Pine','Gull','Mill','Olive','Dune','Chapel','Heron')||' '||nth(i,'Corner','Meadow','Quay','Lookout','Yard'), whole(1,5), pick('beach','farm','forest','town'), whole(3,60), pick(0,0,6,12,22), pick(6,7.5,9,12), pick(1,2,3,7), chance(0.6) FROM n LIMIT 35;
CREATE TABLE facility (facilityid INTEGER PRIMARY KEY, facilityname TEXT);
INSERT INTO facility SELECT i, nth(i,'water','electricity','showers','laundry','wifi','sauna') FROM n LIMIT 6;
CREATE TABLE spotfacility (spotid INTEGER REFERENCES spot(spotid), facilityid INTEGER REFERENCES facility(facilityid), surcharge REAL, PRIMARY KEY(spotid,facilityid));
INSERT OR IGNORE INTO spotfacility SELECT (i-1)%31+1, whole(1,5), pick(0,0,2,4) FROM n LIMIT 105;
CREATE TABLE traveller (travellerid INTEGER PRIMARY KEY, screenname TEXT, nationality TEXT, vantype TEXT, vanlength REAL, haspet INTEGER);
INSERT INTO traveller SELECT i, CASE i WHEN 1 THEN 'slowroad' ELSE lower(last_name())||i END, pick('Dutch','German','Danish'), pick('panel','coachbuilt','poptop'), round(amount(4.8,8.8),1), chance(0.4) FROM n LIMIT 26;
CREATE TABLE checkin (checkinid INTEGER PRIMARY KEY, spotid INTEGER REFERENCES spot(spotid), travellerid INTEGER REFERENCES traveller(travellerid), arrived DATE, nights INTEGER, paid REAL, quietscore INTEGER, safetyscore INTEGER);
INSERT INTO checkin SELECT i, whole(1,32), whole(1,23), day('2024-03-01','2025-06-10'), whole(1,5), pick(0,whole(5,70),whole(5,40)), whole(1,5), pick(NULL,2,3,4,5,5) FROM n LIMIT 195;
