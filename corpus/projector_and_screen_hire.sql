-- Hires interpreting and presentation equipment to conferences.
CREATE TABLE organisers (organiser_id INTEGER PRIMARY KEY, organiser TEXT, kind TEXT, office_city TEXT, country TEXT);
INSERT INTO organisers SELECT i, nth(i,'Agora','Lumen','Nexus','Orbis','Praxis')||' '||nth(i,'Society','Pharma','Agency'), nth(i,'Association','Corporate','Agency'), nth(i,'Vienna','Prague','Munich','Basel'), nth(i,'Austria','Czechia','Germany','Switzerland') FROM n LIMIT 15;
CREATE TABLE venues (venue_id INTEGER PRIMARY KEY, venue TEXT, city TEXT, capacity INTEGER, has_loading_dock INTEGER);
INSERT INTO venues VALUES (1,'Danube Hall','Vienna',1800,1),(2,'Old Mint','Prague',260,0),(3,'Messe West','Graz',3200,1),(4,'Palais Lind','Vienna',400,0);
CREATE TABLE technicians (technician_id INTEGER PRIMARY KEY, technician TEXT, speciality TEXT, chief_id INTEGER REFERENCES technicians, day_rate REAL);
INSERT INTO technicians VALUES (1,'Birgit Haas','Video',NULL,520),(2,'Ondrej Kral','Audio',1,410),(3,'Selin Kurt','Video',1,390),(4,'Paul Egger','Audio',2,280);
CREATE TABLE devices (device_id INTEGER PRIMARY KEY, device TEXT, family TEXT, price_list_rate REAL, bought_price REAL, quantity_owned INTEGER, bought_year INTEGER);
INSERT INTO devices SELECT i, nth(i,'Laser Projector','Lapel Mic','Headset Receiver','LED Wall','Line Speaker','Interpreter Booth','Comfort Monitor','Lectern Mic','Voting Pad'), nth(i,'Video','Audio','Interpreting'), whole(1,60)*10, whole(2,150)*100, whole(4,90), whole(2015,2023) FROM n LIMIT 9;
CREATE TABLE conferences (conference_id INTEGER PRIMARY KEY, organiser_id INTEGER REFERENCES organisers, venue_id INTEGER REFERENCES venues, technician_id INTEGER REFERENCES technicians, opens_on DATE, closes_on DATE, delegates INTEGER, rigging_fee REAL);
INSERT INTO conferences SELECT i, whole(1,14), whole(1,4), whole(1,4), day('2023-06-01','2025-06-08'), NULL, whole(4,90)*10, whole(2,20)*50 FROM n LIMIT 90;
UPDATE conferences SET closes_on=date(opens_on,'+'||whole(1,5)||' days');
CREATE TABLE conference_devices (conference_id INTEGER REFERENCES conferences, device_id INTEGER REFERENCES devices, quantity INTEGER, fee_each REAL);
INSERT INTO conference_devices SELECT i%90+1, whole(1,8), whole(1,12), whole(2,55)*10 FROM n LIMIT 190;
