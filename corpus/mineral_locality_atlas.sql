-- An online atlas of invented minerals, where they occur and collectors' specimens.
CREATE TABLE mineral (mineral_id INTEGER PRIMARY KEY, mineral_name TEXT, crystal_system TEXT, lustre TEXT, hardness REAL, density REAL, year_described INTEGER, fluorescent INTEGER);
INSERT INTO mineral SELECT i, nth(i,'Bar','Cor','Dal','Fen','Hal','Mor','Tel')||nth(i,'vanite','donite','lixite','morite','senite'), pick('cubic','hexagonal','monoclinic'), pick('metallic','glassy','pearly'), whole(2,18)/2.0, amount(1.8,9), whole(1780,2020), chance(0.25) FROM n LIMIT 35;
CREATE TABLE element (element_id INTEGER PRIMARY KEY, element_name TEXT, symbol TEXT, is_metal INTEGER);
INSERT INTO element VALUES (1,'Copper','Cu',1),(2,'Iron','Fe',1),(3,'Sulfur','S',0),(4,'Oxygen','O',0),(5,'Lead','Pb',1),(6,'Zinc','Zn',1),(7,'Carbon','C',0),(8,'Neon','Ne',0);
CREATE TABLE composition (mineral_id INTEGER REFERENCES mineral(mineral_id), element_id INTEGER REFERENCES element(element_id), weight_percent REAL, PRIMARY KEY(mineral_id,element_id));
INSERT OR IGNORE INTO composition SELECT (i-1)%35+1, whole(1,7), amount(2,25) FROM n LIMIT 125;
CREATE TABLE locality (locality_id INTEGER PRIMARY KEY, locality_name TEXT, country TEXT, site_type TEXT, depth_m INTEGER, open_to_public TEXT);
INSERT INTO locality SELECT i, nth(i,'Eagle','Red','Silver','Crow')||' '||nth(i,'Hill','Creek','Ridge'), pick('Namibia','Bolivia','Morocco','Norway'), pick('mine','quarry','outcrop'), whole(0,900), pick('Yes','No') FROM n LIMIT 12;
CREATE TABLE occurrence (mineral_id INTEGER REFERENCES mineral(mineral_id), locality_id INTEGER REFERENCES locality(locality_id), abundance TEXT, PRIMARY KEY(mineral_id,locality_id));
INSERT OR IGNORE INTO occurrence SELECT (i-1)%32+1, whole(1,11), pick('rare','common','trace') FROM n LIMIT 115;
CREATE TABLE collector (collector_id INTEGER PRIMARY KEY, collector_name TEXT, club TEXT);
INSERT INTO collector SELECT i, CASE i WHEN 1 THEN 'Hugo Stein' ELSE person() END, pick('Rockhounds','Geode Society',NULL) FROM n LIMIT 16;
CREATE TABLE specimen (specimen_id INTEGER PRIMARY KEY, mineral_id INTEGER REFERENCES mineral(mineral_id), locality_id INTEGER REFERENCES locality(locality_id), collector_id INTEGER REFERENCES collector(collector_id), mass_g INTEGER, purchase_price REAL, appraised_value REAL, acquired_on DATE);
INSERT INTO specimen SELECT i, whole(1,30), whole(1,11), whole(1,14), whole(4,2500), amount(5,400), amount(5,700), day('2020-01-01','2025-06-10') FROM n LIMIT 140;
