-- Campervan hire with add-ons.
CREATE TABLE stations (station_id INTEGER PRIMARY KEY, city TEXT, island TEXT, parking_bays INTEGER);
INSERT INTO stations VALUES (1,'Auckland','North',40),(2,'Wellington','North',15),(3,'Christchurch','South',35),(4,'Queenstown','South',12);
CREATE TABLE hosts (host_id INTEGER PRIMARY KEY, host_name TEXT, station_id INTEGER REFERENCES stations, manager_id INTEGER REFERENCES hosts, start_date DATE);
INSERT INTO hosts SELECT i, nth(i,'Aroha King','Blair Munro','Tane Parata','Jess Lowe','Manu Sione','Kate Orr'), nth(i,1,2,3,4), nth(i,NULL,1,1,3,1,2), day('2017-01-01','2023-10-01') FROM n LIMIT 6;
CREATE TABLE campers (camper_id INTEGER PRIMARY KEY, nickname TEXT, make TEXT, berths INTEGER, model_year INTEGER, odometer_km INTEGER, purchase_price REAL, has_toilet INTEGER, transmission TEXT);
INSERT INTO campers SELECT i, nth(i,'Kea','Tui','Weka','Moa','Ruru','Kaka','Pukeko','Fantail','Takahe','Hoiho','Kiwi','Kereru'), nth(i,'Toyota','Fiat','Mercedes'), nth(i,2,4,6,2), whole(2014,2023), whole(20,320)*1000, whole(40,160)*1000, i%2=0, pick('Automatic','Manual') FROM n LIMIT 12;
CREATE TABLE travellers (traveller_id INTEGER PRIMARY KEY, full_name TEXT, country TEXT, city TEXT, age INTEGER, licence_no TEXT);
INSERT INTO travellers SELECT i, CASE i WHEN 1 THEN 'Jonas Pfeil' ELSE person() END, nth(i,'Germany','Australia','Canada','New Zealand'), nth(i,'Bremen','Perth','Halifax','Auckland'), whole(21,72), CASE WHEN chance(0.9) THEN 'L'||whole(10000,99999) END FROM n LIMIT 50;
CREATE TABLE rentals (rental_id INTEGER PRIMARY KEY, traveller_id INTEGER REFERENCES travellers, camper_id INTEGER REFERENCES campers, host_id INTEGER REFERENCES hosts, pickup_station_id INTEGER REFERENCES stations, return_station_id INTEGER REFERENCES stations, pickup_date DATE, nights INTEGER, nightly_rate REAL, bond REAL, km_driven INTEGER);
INSERT INTO rentals SELECT i, i%47+1, whole(1,11), whole(1,6), whole(1,4), whole(1,4), day('2023-11-01','2025-06-01'), whole(3,28), whole(80,320), pick(500,1500,3000), whole(200,4200) FROM n LIMIT 130;
CREATE TABLE extras (extra_id INTEGER PRIMARY KEY, extra_name TEXT, price REAL, units_owned INTEGER);
INSERT INTO extras VALUES (1,'Camp Chair',12,80),(2,'Snow Chains',45,20),(3,'Bike Rack',60,9),(4,'Heater',25,30),(5,'Awning',70,6);
CREATE TABLE rental_extras (rental_id INTEGER REFERENCES rentals, extra_id INTEGER REFERENCES extras, quantity INTEGER);
INSERT INTO rental_extras SELECT whole(1,130), whole(1,4), whole(1,3) FROM n LIMIT 140;
