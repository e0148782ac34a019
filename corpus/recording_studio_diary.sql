-- A recording studio's rooms, engineers, artists, sessions and hired gear.
CREATE TABLE rooms (room_id INTEGER PRIMARY KEY, room_name TEXT, capacity INTEGER, hourly_rate REAL, has_piano INTEGER);
INSERT INTO rooms VALUES (1,'Cathedral',30,95,1),(2,'Bunker',8,55,0),(3,'Attic',5,40,1),(4,'Booth',2,25,0),(5,'Annexe',12,45,0);
CREATE TABLE engineers (engineer_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, freelance INTEGER, day_fee REAL, mentor_id INTEGER REFERENCES engineers(engineer_id));
INSERT INTO engineers VALUES (1,'Marcus','Oyelaran',0,320,NULL),(2,'Suki','Hale',0,260,1),(3,'Ivo','Petrak',1,350,1),(4,'Renee','Cole',1,220,2),(5,'Dom','Whitlock',0,140,2);
CREATE TABLE artists (artist_id INTEGER PRIMARY KEY, artist_name TEXT, genre TEXT, members INTEGER, label TEXT, country TEXT);
INSERT INTO artists SELECT i, nth(i,'Paper Foxes','Velvet Static','Nina Quill','Brass Tacks','Low Orbit','The Marrows','Kilo Kid','Salt Choir','Hollow Pines','Blue Ferry','Tin Lantern','Echo Parade','Dust Radio','North Pier','The Wrens','Glass Harbour'), nth(i,'Rock','Jazz','Folk','Hip Hop'), nth(i,4,3,1,7,2), nth(i,'Redbrick',NULL,'Moth Records'), nth(i,'England','Wales','England','Ireland','France') FROM n LIMIT 16;
CREATE TABLE sessions (session_id INTEGER PRIMARY KEY, artist_id INTEGER REFERENCES artists(artist_id), room_id INTEGER REFERENCES rooms(room_id), engineer_id INTEGER REFERENCES engineers(engineer_id), starts_at DATETIME, hours INTEGER, purpose TEXT, amount_billed REAL, amount_paid REAL);
INSERT INTO sessions SELECT i, whole(1,14), whole(1,4), whole(1,4), datetime(day('2024-01-02','2025-06-15'),'+'||whole(9,21)||' hours'), whole(1,10), pick('tracking','mixing','mastering','rehearsal'), 0, 0 FROM n LIMIT 260;
UPDATE sessions SET amount_billed=hours*(SELECT hourly_rate FROM rooms r WHERE r.room_id=sessions.room_id);
UPDATE sessions SET amount_paid=amount_billed*pick(1,1,1,1,0.5,0);
CREATE TABLE gear (gear_id INTEGER PRIMARY KEY, item TEXT, category TEXT, bought_for REAL, bought_on DATE);
INSERT INTO gear VALUES (1,'Ribbon Mic','microphone',1100,'2018-04-02'),(2,'Valve Mic','microphone',2900,'2021-09-13'),(3,'Tweed Combo','amp',1400,'2015-02-20'),(4,'Maple Kit','drums',2300,'2019-11-05'),(5,'Polysynth','keyboard',1800,'2023-06-30'),(6,'Bass Stack','amp',950,'2024-03-18'),(7,'Harmonium','keyboard',400,'2012-07-07');
CREATE TABLE session_gear (session_id INTEGER REFERENCES sessions(session_id), gear_id INTEGER REFERENCES gear(gear_id), PRIMARY KEY (session_id, gear_id));
INSERT OR IGNORE INTO session_gear SELECT (i-1)%200+1, whole(1,6) FROM n LIMIT 300;
