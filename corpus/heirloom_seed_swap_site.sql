-- A site on which gardeners swap packets of saved seed.
CREATE TABLE growers (id INTEGER PRIMARY KEY, name TEXT, region TEXT, plot_sqm INTEGER, credits INTEGER, joined_on DATE);
INSERT INTO growers SELECT i, CASE i WHEN 1 THEN 'Wren Oakley' ELSE person() END, pick('Cumbria','Fife','Powys','Dorset'), whole(5,600), pick(0,whole(1,40),whole(1,40)), day('2020-01-01','2024-01-01') FROM n LIMIT 28;
CREATE TABLE crops (id INTEGER PRIMARY KEY, name TEXT, sowing_season TEXT);
INSERT INTO crops SELECT i, nth(i,'tomato','bean','squash','kale','onion','okra'), nth(i,'spring','summer','autumn') FROM n LIMIT 6;
CREATE TABLE varieties (id INTEGER PRIMARY KEY, name TEXT, crop_id INTEGER REFERENCES crops(id), days_to_sprout INTEGER, days_to_harvest INTEGER, is_heirloom INTEGER);
INSERT INTO varieties SELECT i, nth(i,'Crimson','Early','Golden','Black','Striped','Giant','Dwarf')||' '||nth(i,'Queen','Wonder','Pearl','Knight','Beauty'), whole(1,5), whole(3,21), whole(45,150), chance(0.5) FROM n LIMIT 35;
CREATE TABLE traits (id INTEGER PRIMARY KEY, label TEXT);
INSERT INTO traits SELECT i, nth(i,'hardy','compact','prolific','sweet','climbing') FROM n LIMIT 5;
CREATE TABLE variety_traits (variety_id INTEGER REFERENCES varieties(id), trait_id INTEGER REFERENCES traits(id), PRIMARY KEY(variety_id,trait_id));
INSERT OR IGNORE INTO variety_traits SELECT (i-1)%33+1, whole(1,5) FROM n LIMIT 80;
CREATE TABLE packets (id INTEGER PRIMARY KEY, variety_id INTEGER REFERENCES varieties(id), grower_id INTEGER REFERENCES growers(id), seed_count INTEGER, harvest_year INTEGER, organic INTEGER);
INSERT INTO packets SELECT i, CASE WHEN i<4 THEN i ELSE whole(1,31) END, CASE WHEN i<3 THEN 1 ELSE whole(1,21) END, whole(2,20)*5, whole(2020,2024), chance(0.6) FROM n LIMIT 150;
CREATE TABLE swaps (id INTEGER PRIMARY KEY, packet_id INTEGER REFERENCES packets(id), recipient_id INTEGER REFERENCES growers(id), requested_on DATE, posted_on DATE, postage REAL, seeds_sown INTEGER, seeds_sprouted INTEGER);
INSERT INTO swaps SELECT i, i, whole(5,26), day('2024-06-01','2025-05-30'), NULL, amount(0.8,3.5), whole(10,30), whole(0,10) FROM n LIMIT 120;
UPDATE swaps SET posted_on=date(requested_on,'+'||whole(0,14)||' days') WHERE id%9>0;
CREATE TABLE wants (grower_id INTEGER REFERENCES growers(id), variety_id INTEGER REFERENCES varieties(id), PRIMARY KEY(grower_id,variety_id));
INSERT OR IGNORE INTO wants SELECT (i-1)%25+1, whole(1,35) FROM n LIMIT 90;
UPDATE growers SET credits=0, plot_sqm=540 WHERE id=9;
