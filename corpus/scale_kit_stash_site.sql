-- A hobby site for ship and aircraft model kits, the paints they need and modellers' stashes.
CREATE TABLE maker (maker_id INTEGER PRIMARY KEY, maker_name TEXT, country TEXT);
INSERT INTO maker SELECT i, nth(i,'Kitora','Sprue Bros','Modelex','Hanami','Vistula','Tinwing'), nth(i,'Japan','Czechia','Poland') FROM n LIMIT 6;
CREATE TABLE kit (kit_id INTEGER PRIMARY KEY, kit_name TEXT, maker_id INTEGER REFERENCES maker(maker_id), subject TEXT, scale INTEGER, part_count INTEGER, length_mm INTEGER, rrp REAL, issued_year INTEGER, in_production INTEGER);
INSERT INTO kit SELECT i, nth(i,'Arctic','Coastal','Desert','Imperial','Night','Rapid','Royal','Storm')||' '||nth(i,'Falcon','Badger','Marlin','Lancer','Viper'), whole(1,5), pick('aircraft','ship','tank','car'), pick(24,35,48,72), whole(30,900), whole(90,700), amount(9,140), whole(1985,2025), chance(0.65) FROM n LIMIT 40;
CREATE TABLE paint (paint_id INTEGER PRIMARY KEY, shade TEXT, finish TEXT, base TEXT, pot_price REAL);
INSERT INTO paint SELECT i, nth(i,'Olive Drab','Gunmetal','Sky Blue','Hull Red','Sand','Ivory','Rust','Slate','Brass','Lilac'), nth(i,'matt','gloss','satin'), nth(i,'acrylic','enamel'), amount(2,6) FROM n LIMIT 10;
CREATE TABLE kit_paint (kit_id INTEGER REFERENCES kit(kit_id), paint_id INTEGER REFERENCES paint(paint_id), PRIMARY KEY(kit_id,paint_id));
INSERT OR IGNORE INTO kit_paint SELECT (i-1)%39+1, whole(1,9) FROM n LIMIT 150;
CREATE TABLE modeller (modeller_id INTEGER PRIMARY KEY, alias TEXT, country TEXT, skill_level TEXT);
INSERT INTO modeller SELECT i, CASE i WHEN 1 THEN 'gluefingers' ELSE lower(last_name())||i END, pick('Poland','Scotland','Chile'), pick('beginner','intermediate','expert') FROM n LIMIT 24;
CREATE TABLE stash (modeller_id INTEGER REFERENCES modeller(modeller_id), kit_id INTEGER REFERENCES kit(kit_id), paid REAL, bought_on DATE, built_on DATE, hours_spent INTEGER, for_sale INTEGER, PRIMARY KEY(modeller_id,kit_id));
INSERT OR IGNORE INTO stash SELECT whole(1,21), whole(1,36), amount(5,150), day('2022-01-01','2024-12-01'), NULL, NULL, chance(0.15) FROM n LIMIT 160;
UPDATE stash SET built_on=date(bought_on,'+'||whole(10,190)||' days'), hours_spent=whole(4,120) WHERE (modeller_id+kit_id)%2=0;
