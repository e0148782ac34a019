-- A site on which commuters share lifts.
CREATE TABLE employer (employerid INTEGER PRIMARY KEY, employername TEXT, sector TEXT, subsidy REAL);
INSERT INTO employer SELECT i, nth(i,'Medipark','Unity Bank','Stellar Foods','County Hall','Axle Works'), nth(i,'health','finance','retail','public','industry'), nth(i,0,15,25) FROM n LIMIT 5;
CREATE TABLE commuter (commuterid INTEGER PRIMARY KEY, firstname TEXT, lastname TEXT, employerid INTEGER REFERENCES employer(employerid), hometown TEXT, smoker INTEGER);
INSERT INTO commuter SELECT i, first_name(), CASE i WHEN 1 THEN 'Brennan' ELSE last_name() END, whole(1,4), pick('Alden','Brookby','Carrow','Denholm'), chance(0.15) FROM n LIMIT 40;
CREATE TABLE car (carid INTEGER PRIMARY KEY, ownerid INTEGER REFERENCES commuter(commuterid), plate TEXT, make TEXT, fuel TEXT, seats INTEGER, modelyear INTEGER);
INSERT INTO car SELECT i, (i-1)%14+1, 'KX'||(300+i), pick('Skoda','Kia','Renault'), pick('petrol','diesel','electric'), pick(4,5,7), whole(2010,2025) FROM n LIMIT 18;
CREATE TABLE ride (rideid INTEGER PRIMARY KEY, carid INTEGER REFERENCES car(carid), origin TEXT, destination TEXT, departure DATETIME, arrival DATETIME, distancekm INTEGER, seatsoffered INTEGER, seatprice REAL);
INSERT INTO ride SELECT i, whole(1,16), pick('Alden','Brookby','Carrow','Denholm'), pick('Carrow','Eastport','Science Park','Alden'), datetime(day('2025-01-01','2025-06-14'),'+'||whole(360,1100)||' minutes'), NULL, whole(6,80), whole(2,4), whole(2,9) FROM n LIMIT 100;
UPDATE ride SET arrival=datetime(departure,'+'||whole(12,95)||' minutes');
CREATE TABLE passenger (rideid INTEGER REFERENCES ride(rideid), commuterid INTEGER REFERENCES commuter(commuterid), paid REAL, noshow INTEGER, stars INTEGER, PRIMARY KEY(rideid,commuterid));
INSERT OR IGNORE INTO passenger SELECT whole(1,94), whole(8,37), whole(2,9), chance(0.1), pick(NULL,3,4,5) FROM n LIMIT 190;
CREATE TABLE amenity (amenityid INTEGER PRIMARY KEY, amenityname TEXT);
INSERT INTO amenity SELECT i, nth(i,'bike rack','child seat','charger','heated seats') FROM n LIMIT 4;
CREATE TABLE caramenity (carid INTEGER REFERENCES car(carid), amenityid INTEGER REFERENCES amenity(amenityid), PRIMARY KEY(carid,amenityid));
INSERT OR IGNORE INTO caramenity SELECT whole(1,16), whole(1,4) FROM n LIMIT 42;
