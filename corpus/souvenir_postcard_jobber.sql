-- Supplies souvenirs to tourist shops.
CREATE TABLE resorts (resort_id INTEGER PRIMARY KEY, resort_name TEXT, country TEXT, yearly_visitors INTEGER);
INSERT INTO resorts VALUES (1,'Bled','Slovenia',510000),(2,'Rovinj','Croatia',720000),(3,'Kotor','Montenegro',430000),(4,'Hvar','Croatia',290000);
CREATE TABLE travellers (traveller_id INTEGER PRIMARY KEY, rep_name TEXT, lives_in TEXT, team_head_id INTEGER REFERENCES travellers, km_driven INTEGER, base_salary REAL);
INSERT INTO travellers VALUES (1,'Mojca Zupan','Bled',NULL,8000,41000),(2,'Ante Maric','Split',1,36000,29000),(3,'Jelena Vuk','Kotor',1,24000,27000),(4,'Luka Horvat','Rovinj',2,31000,22000);
CREATE TABLE kiosks (kiosk_id INTEGER PRIMARY KEY, trading_name TEXT, proprietor TEXT, resort_id INTEGER REFERENCES resorts, open_all_year INTEGER, racks INTEGER);
INSERT INTO kiosks SELECT i, nth(i,'Galeb','Lipa','Sidro','Maslina','Zvono')||' '||nth(i,'Souvenirs','Gifts','Tabak','Gallery'), person(), nth(i,1,2,3,4), chance(0.4), whole(0,6) FROM n LIMIT 20;
CREATE TABLE producers (producer_id INTEGER PRIMARY KEY, producer_name TEXT, country TEXT, min_batch INTEGER);
INSERT INTO producers VALUES (1,'Tisak Jadran','Croatia',500),(2,'Yiwu Gifts','China',5000),(3,'Lesna Obrt','Slovenia',50);
CREATE TABLE souvenirs (souvenir_id INTEGER PRIMARY KEY, description TEXT, kind TEXT, producer_id INTEGER REFERENCES producers, tourist_price REAL, unit_cost REAL, depot_stock INTEGER, handmade TEXT);
INSERT INTO souvenirs SELECT i, nth(i,'Sunset','Castle','Dolphin','Lighthouse')||' '||nth(i,'Postcard','Magnet','Spoon'), nth(i,'Paper','Trinket','Woodcraft'), nth(i,1,2,3), amount(3,12), amount(0.1,0.9), nth(i,4000,650,0,90,1200), nth(i,'no','no','yes') FROM n LIMIT 12;
CREATE TABLE calls (call_id INTEGER PRIMARY KEY, kiosk_id INTEGER REFERENCES kiosks, traveller_id INTEGER REFERENCES travellers, call_date DATE, ferry_surcharge REAL, payment TEXT);
INSERT INTO calls SELECT i, whole(1,19), whole(1,4), day('2023-04-01','2025-06-14'), pick(0,0,12,20), pick('cash','transfer') FROM n LIMIT 130;
CREATE TABLE call_sales (call_id INTEGER REFERENCES calls, souvenir_id INTEGER REFERENCES souvenirs, pieces INTEGER, piece_price REAL);
INSERT INTO call_sales SELECT i%115+1, whole(1,11), whole(1,30)*10, amount(1,3) FROM n LIMIT 200;
