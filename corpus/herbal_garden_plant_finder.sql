-- A plant finder: species, the pollinators they draw, and nurseries that offer them.
CREATE TABLE plant_family (family_id INTEGER PRIMARY KEY, family_name TEXT);
INSERT INTO plant_family SELECT i, nth(i,'Asteraceae','Lamiaceae','Rosaceae','Apiaceae','Fabaceae','Iridaceae') FROM n LIMIT 6;
CREATE TABLE plant (plant_id INTEGER PRIMARY KEY, common_name TEXT, family_id INTEGER REFERENCES plant_family(family_id), life_cycle TEXT, flower_color TEXT, height_cm INTEGER, spread_cm INTEGER, light TEXT, is_toxic INTEGER, is_native INTEGER);
INSERT INTO plant SELECT i, nth(i,'Marsh','Meadow','Dwarf','Alpine','Creeping','Giant','Wood')||' '||nth(i,'Sage','Aster','Thyme','Vetch','Yarrow','Mint'), whole(1,5), pick('annual','perennial','biennial'), pick('white','yellow','purple','blue'), whole(8,190), whole(15,120), pick('sun','sun','shade'), chance(0.2), chance(0.6) FROM n LIMIT 42;
CREATE TABLE pollinator (pollinator_id INTEGER PRIMARY KEY, pollinator_name TEXT, insect_group TEXT, threatened INTEGER);
INSERT INTO pollinator VALUES (1,'Carder','bee',0),(2,'Leafcutter','bee',1),(3,'Brimstone','butterfly',0),(4,'Fritillary','butterfly',1),(5,'Hawkmoth','moth',0),(6,'Mason','bee',0),(7,'Burnet','moth',1);
CREATE TABLE plant_pollinator (plant_id INTEGER REFERENCES plant(plant_id), pollinator_id INTEGER REFERENCES pollinator(pollinator_id), sightings INTEGER, PRIMARY KEY(plant_id,pollinator_id));
INSERT OR IGNORE INTO plant_pollinator SELECT whole(1,38), whole(1,6), whole(1,60) FROM n LIMIT 130;
CREATE TABLE nursery (nursery_id INTEGER PRIMARY KEY, nursery_name TEXT, county TEXT, delivery_fee REAL, organic TEXT);
INSERT INTO nursery SELECT i, nth(i,'Greenacre','Fernlea','Rootwell','Hedgerow','Potting Shed','Willowbank','Seedfold'), nth(i,'Kent','Devon','Norfolk'), nth(i,0,4.5,7,9), nth(i,'Yes','No') FROM n LIMIT 7;
CREATE TABLE offer (nursery_id INTEGER REFERENCES nursery(nursery_id), plant_id INTEGER REFERENCES plant(plant_id), retail_price REAL, trade_price REAL, available INTEGER, listed_on DATE, PRIMARY KEY(nursery_id,plant_id));
INSERT OR IGNORE INTO offer SELECT whole(1,6), whole(1,39), amount(6,20), amount(2,6), pick(0,whole(1,90),whole(1,90)), day('2024-01-01','2025-06-14') FROM n LIMIT 150;
