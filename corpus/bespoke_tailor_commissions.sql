-- A tailor's clients, workroom staff, cloths, garments and fittings.
CREATE TABLE client (client_id INTEGER PRIMARY KEY, forename TEXT, surname TEXT, country TEXT, chest_cm INTEGER, waist_cm INTEGER, height_cm INTEGER, email TEXT);
INSERT INTO client SELECT i, CASE i WHEN 1 THEN 'Lionel' WHEN 2 THEN 'Augusta' ELSE first_name() END, CASE i WHEN 1 THEN 'Fairfax' WHEN 2 THEN 'Penn' ELSE last_name() END, nth(i,'England','Japan','England','Switzerland','Canada'), whole(86,124), whole(68,116), whole(156,198), CASE WHEN i%6 THEN 'client'||i||'@example.com' END FROM n LIMIT 52;
CREATE TABLE tailor (tailor_id INTEGER PRIMARY KEY, tailor_name TEXT, workroom TEXT, salary INTEGER, started DATE, master_id INTEGER REFERENCES tailor(tailor_id));
INSERT INTO tailor VALUES (1,'Enzo Caruso','Cutting',64000,'1996-09-02',NULL),(2,'Miriam Katz','Cutting',51000,'2008-02-18',1),(3,'Ade Bankole','Coats',44000,'2013-06-03',1),(4,'Pia Sorel','Trousers',38000,'2018-10-01',2),(5,'Hugo Tarn','Coats',26000,'2023-01-09',3),(6,'Wren Ellis','Trousers',21000,'2025-04-14',4);
CREATE TABLE mill (mill_id INTEGER PRIMARY KEY, mill_name TEXT, town TEXT, lead_days INTEGER);
INSERT INTO mill VALUES (1,'Holme Weavers','Huddersfield',7),(2,'Lanificio Serra','Biella',21),(3,'Isle Looms','Stornoway',30),(4,'Lagan Mill','Lisburn',12);
CREATE TABLE cloth (cloth_id INTEGER PRIMARY KEY, cloth_name TEXT, fibre TEXT, colour TEXT, grams INTEGER, price_per_m REAL, metres_left REAL, mill_id INTEGER REFERENCES mill(mill_id));
INSERT INTO cloth VALUES (1,'Chalk Stripe','wool','navy',370,85,22,1),(2,'Birdseye','wool','grey',310,78,6.5,1),(3,'Hopsack','mohair','navy',260,110,14,2),(4,'Herringbone','wool','brown',480,62,31,3),(5,'Doeskin','cashmere','grey',420,290,4,2),(6,'Barathea','wool','black',340,95,0,1),(7,'Shantung','silk','cream',190,140,9,2);
CREATE TABLE garment (garment_id INTEGER PRIMARY KEY, client_id INTEGER REFERENCES client(client_id), cloth_id INTEGER REFERENCES cloth(cloth_id), cutter_id INTEGER REFERENCES tailor(tailor_id), maker_id INTEGER REFERENCES tailor(tailor_id), kind TEXT, metres REAL, price REAL, deposit REAL, ordered_on DATE, finished_on DATE);
INSERT INTO garment SELECT i, CASE WHEN i<9 THEN i%2+1 ELSE whole(1,47) END, whole(1,6), whole(1,2), whole(3,5), pick('suit','suit','blazer','overcoat','waistcoat'), amount(1,4.5), whole(6,55)*100, pick(0,250,500), day('2023-06-01','2025-03-15'), NULL FROM n LIMIT 170;
UPDATE garment SET finished_on=date(ordered_on,'+'||whole(35,90)||' days') WHERE garment_id%8;
CREATE TABLE fitting (fitting_id INTEGER PRIMARY KEY, garment_id INTEGER REFERENCES garment(garment_id), fitting_date DATE, minutes INTEGER, missed INTEGER);
INSERT INTO fitting SELECT i, whole(1,170), NULL, whole(3,12)*5, chance(0.1) FROM n LIMIT 300;
UPDATE fitting SET fitting_date=(SELECT date(ordered_on,'+'||whole(10,34)||' days') FROM garment g WHERE g.garment_id=fitting.garment_id);
