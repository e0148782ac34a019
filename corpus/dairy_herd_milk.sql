-- A dairy farm: herds, cows and their mothers, milk recordings, treatments and tanker collections.
CREATE TABLE herds (herd_id INTEGER PRIMARY KEY, herd_name TEXT, herdsperson TEXT, robot_milked INTEGER);
INSERT INTO herds VALUES (1,'Home Herd','Alun Rees',0),(2,'Hill Herd','Cerys Vaughan',0),(3,'Valley Herd','Tom Bevan',1);
CREATE TABLE bulls (bull_id INTEGER PRIMARY KEY, bull_name TEXT, origin TEXT, straw_price REAL);
INSERT INTO bulls VALUES (1,'Goldwyn','Canada',42),(2,'Shottle','England',35),(3,'Viking','Denmark',24),(4,'Kiwi King','New Zealand',18),(5,'Rembrandt','Netherlands',29);
CREATE TABLE cows (cow_id INTEGER PRIMARY KEY, cow_name TEXT, ear_tag TEXT, breed TEXT, born TEXT, weight_kg INTEGER, in_calf INTEGER, herd_id INTEGER REFERENCES herds(herd_id), dam_id INTEGER REFERENCES cows(cow_id), sire_id INTEGER REFERENCES bulls(bull_id));
INSERT INTO cows SELECT i, nth(i,'Buttercup','Daisy','Clover','Bluebell','Marigold','Nettle','Primrose','Bramble','Willow','Hazel','Fern','Tansy','Sorrel','Ivy','Myrtle','Heather','Dot','Mabel','Gertie','Peggy','Maud','Nancy','Olive','Pearl','Queenie','Ruby','Stella','Trixie','Violet','Winnie'), 'UK'||(7000+i), pick('Holstein','Holstein','Jersey','Ayrshire','Friesian'), CASE WHEN i<7 THEN day('2014-01-01','2016-12-31') ELSE day('2019-01-01','2022-01-01') END, whole(390,760), chance(0.5), whole(1,3), CASE WHEN i>6 THEN 1+i%5 END, whole(1,4) FROM n LIMIT 30;
CREATE TABLE milkings (milking_id INTEGER PRIMARY KEY, cow_id INTEGER REFERENCES cows(cow_id), milked_on TEXT, session TEXT, litres REAL, butterfat_pct REAL, cell_count INTEGER);
INSERT INTO milkings SELECT i, whole(1,28), day('2024-01-01','2025-06-15'), pick('morning','evening'), amount(6,24), amount(3.3,6), whole(30,520) FROM n LIMIT 600;
CREATE TABLE treatments (treatment_id INTEGER PRIMARY KEY, cow_id INTEGER REFERENCES cows(cow_id), ailment TEXT, treated_on TEXT, doses INTEGER, cost_per_dose REAL, callout_fee REAL);
INSERT INTO treatments SELECT i, whole(2,25), pick('mastitis','mastitis','lameness','milk fever','ketosis'), day('2023-01-01','2025-06-14'), whole(1,6), amount(4,38), pick(0,45,90) FROM n LIMIT 100;
CREATE TABLE collections (collection_id INTEGER PRIMARY KEY, herd_id INTEGER REFERENCES herds(herd_id), dairy TEXT, collected_on TEXT, volume_litres INTEGER, price_per_litre REAL, tanker_charge REAL, temp_c REAL);
INSERT INTO collections SELECT i, whole(1,3), pick('Gower Creamery','Dragon Cheese','Fresh Valley'), day('2023-01-01','2025-06-15'), whole(400,1400), amount(0.33,0.48), pick(12,18,25), amount(2,6.5) FROM n LIMIT 300;
