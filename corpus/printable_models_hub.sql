-- A site that shares 3D-printable designs and records the prints people made.
CREATE TABLE makers (id INTEGER PRIMARY KEY, username TEXT, country TEXT, follower_count INTEGER, following_count INTEGER);
INSERT INTO makers SELECT i, CASE i WHEN 1 THEN 'layerlou' ELSE lower(first_name())||i END, pick('Czechia','Taiwan','Canada'), whole(0,4000), whole(1,500) FROM n LIMIT 26;
CREATE TABLE designs (id INTEGER PRIMARY KEY, title TEXT, designer_id INTEGER REFERENCES makers(id), category TEXT, license TEXT, downloads INTEGER, likes INTEGER, needs_supports INTEGER, estimated_minutes INTEGER, published_at DATE);
INSERT INTO designs SELECT i, nth(i,'Hex','Spiral','Snap','Mini','Wall','Flexi','Stack')||' '||nth(i,'Vase','Hook','Dragon','Tray','Clamp','Whistle'), CASE i WHEN 1 THEN 1 ELSE whole(1,15) END, pick('toys','household','tools'), pick('free','personal','commercial'), whole(200,20000), whole(0,200), chance(0.35), whole(20,600), day('2022-01-01','2024-08-01') FROM n LIMIT 42;
CREATE TABLE printers (id INTEGER PRIMARY KEY, model TEXT, manufacturer TEXT, bed_size_mm INTEGER, price INTEGER, is_enclosed INTEGER);
INSERT INTO printers SELECT i, nth(i,'Ant','Beaver','Crane','Dingo','Elk','Falcon','Gecko'), nth(i,'Extrudo','Nozzly','Fabrik'), pick(180,220,300,350), whole(180,1500), i%2 FROM n LIMIT 7;
CREATE TABLE materials (id INTEGER PRIMARY KEY, name TEXT, nozzle_temp INTEGER, bed_temp INTEGER, price_per_kg REAL);
INSERT INTO materials VALUES (1,'PLA',205,60,19),(2,'PETG',235,80,23),(3,'ABS',250,100,21),(4,'TPU',225,50,34),(5,'Nylon',265,90,58),(6,'PEEK',400,130,480);
CREATE TABLE printer_materials (printer_id INTEGER REFERENCES printers(id), material_id INTEGER REFERENCES materials(id), PRIMARY KEY(printer_id,material_id));
INSERT OR IGNORE INTO printer_materials SELECT (i-1)%7+1, whole(1,5) FROM n LIMIT 35;
CREATE TABLE prints (id INTEGER PRIMARY KEY, design_id INTEGER REFERENCES designs(id), maker_id INTEGER REFERENCES makers(id), printer_id INTEGER REFERENCES printers(id), material_id INTEGER REFERENCES materials(id), actual_minutes INTEGER, grams_used INTEGER, failed INTEGER, printed_on DATE);
INSERT INTO prints SELECT i, whole(1,38), whole(4,24), whole(1,6), whole(1,5), whole(15,700), whole(4,400), chance(0.18), day('2024-08-01','2025-06-14') FROM n LIMIT 200;
CREATE TABLE favorites (maker_id INTEGER REFERENCES makers(id), design_id INTEGER REFERENCES designs(id), PRIMARY KEY(maker_id,design_id));
INSERT OR IGNORE INTO favorites SELECT (i-1)%24+1, whole(1,42) FROM n LIMIT 130;
