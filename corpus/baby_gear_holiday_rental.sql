-- Rents cots and buggies to families on holiday.
CREATE TABLE depot (depot_id INTEGER PRIMARY KEY, depot_city TEXT, depot_country TEXT, vans INTEGER);
INSERT INTO depot VALUES (1,'Palma','Spain',4),(2,'Faro','Portugal',2),(3,'Malaga','Spain',3),(4,'Nice','France',1);
CREATE TABLE courier (courier_id INTEGER PRIMARY KEY, courier_name TEXT, depot_id INTEGER REFERENCES depot, lead_courier_id INTEGER REFERENCES courier, speaks_english TEXT);
INSERT INTO courier SELECT i, nth(i,'Xavi Pons','Rita Melo','Lola Ruiz','Yves Blanc','Toni Mas','Duarte Paz','Inma Gil'), nth(i,1,2,3,4), nth(i,NULL,1,1,1,1,2,3), nth(i,'Yes','Yes','No') FROM n LIMIT 7;
CREATE TABLE gear_type (type_id INTEGER PRIMARY KEY, type_name TEXT);
INSERT INTO gear_type VALUES (1,'Stroller'),(2,'Cot'),(3,'Car Seat'),(4,'High Chair');
CREATE TABLE gear (gear_id INTEGER PRIMARY KEY, model TEXT, brand TEXT, type_id INTEGER REFERENCES gear_type, max_child_kg INTEGER, own_weight_kg REAL, standard_day_rate REAL, bought_for REAL, fleet_count INTEGER, foldable INTEGER);
INSERT INTO gear SELECT i, nth(i,'Breeze','Slumber','Guardian','Nibble','Twin Trek','Dreamer','Orbit','Perch','Featherlite','Nest','Shield','Muncher'), nth(i,'Bambo','Kinderly','Joya'), nth(i,1,2,3,4), pick(9,13,15,22,36), amount(3,14), whole(4,15), whole(60,500), whole(3,40), chance(0.6) FROM n LIMIT 12;
CREATE TABLE family (family_id INTEGER PRIMARY KEY, lead_guest TEXT, home_city TEXT, home_country TEXT, children INTEGER, heard_via TEXT);
INSERT INTO family SELECT i, CASE i WHEN 5 THEN 'Freya Dunn' ELSE person() END, nth(i,'Cork','Munich','Oslo','Lyon','Dublin'), nth(i,'Ireland','Germany','Norway','France','Ireland'), whole(1,4), pick('Google','Instagram','Friend',NULL) FROM n LIMIT 45;
CREATE TABLE booking (booking_id INTEGER PRIMARY KEY, family_id INTEGER REFERENCES family, courier_id INTEGER REFERENCES courier, booked_on DATE, drop_off_on DATE, drop_off_place TEXT, delivery_fee REAL, stars INTEGER);
INSERT INTO booking SELECT i, whole(1,43), whole(1,7), day('2024-01-01','2025-05-01'), NULL, pick('Airport','Hotel','Villa'), pick(0,10,20,35), pick(NULL,2,3,4,5,5) FROM n LIMIT 120;
UPDATE booking SET drop_off_on=date(booked_on,'+'||whole(1,44)||' days'), family_id=CASE WHEN booking_id=1 THEN 5 ELSE family_id END;
CREATE TABLE booking_gear (booking_id INTEGER REFERENCES booking, gear_id INTEGER REFERENCES gear, days INTEGER, day_rate REAL);
INSERT INTO booking_gear SELECT i%120+1, whole(1,11), whole(2,14), whole(4,15) FROM n LIMIT 200;
