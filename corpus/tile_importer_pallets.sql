-- Imports tiles and sells them by the square metre.
CREATE TABLE kilns (kiln_id INTEGER PRIMARY KEY, company_name TEXT, city TEXT, country TEXT, agent_name TEXT);
INSERT INTO kilns VALUES (1,'Ceramiche Po','Sassuolo','Italy','Ugo Neri'),(2,'Azulejos Mar','Castellon','Spain','Eva Roig'),(3,'Atlas Zellige','Fez','Morocco',NULL),(4,'Marmo Bianco','Carrara','Italy','Lia Sarti');
CREATE TABLE materials (material_id INTEGER PRIMARY KEY, material TEXT, needs_sealing INTEGER);
INSERT INTO materials VALUES (1,'Porcelain',0),(2,'Ceramic',0),(3,'Terracotta',1),(4,'Marble',1);
CREATE TABLE tiles (tile_id INTEGER PRIMARY KEY, design TEXT, material_id INTEGER REFERENCES materials, kiln_id INTEGER REFERENCES kilns, finish TEXT, surface TEXT, thickness_mm INTEGER, retail_per_sqm REAL, landed_per_sqm REAL, sqm_in_stock REAL, sqm_in_transit REAL);
INSERT INTO tiles SELECT i, nth(i,'Metro','Hex','Plank','Riad','Chevron')||' '||nth(i,'White','Slate','Sage'), nth(i,1,2,3,4), nth(i,1,2,3,4), nth(i,'Gloss','Matt'), nth(i,'Wall','Floor','Floor'), whole(6,20), amount(28,110), amount(8,22), nth(i,340,55,0,900,120,18), pick(0,0,200,480) FROM n LIMIT 15;
CREATE TABLE showrooms (showroom_id INTEGER PRIMARY KEY, city TEXT, opened_on DATE);
INSERT INTO showrooms VALUES (1,'Brighton','2011-04-02'),(2,'Guildford','2017-09-16'),(3,'Canterbury','2022-03-05');
CREATE TABLE consultants (consultant_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, showroom_id INTEGER REFERENCES showrooms, manager_id INTEGER REFERENCES consultants, monthly_target REAL);
INSERT INTO consultants SELECT i, nth(i,'Tessa','Omid','Greg','Bianca','Lyle','Hattie'), nth(i,'Crane','Farsi','Noble','Reyes','Judd','Poole'), nth(i,1,2,3), nth(i,NULL,1,1,1,2,3), whole(8,30)*1000 FROM n LIMIT 6;
CREATE TABLE buyers (buyer_id INTEGER PRIMARY KEY, buyer_name TEXT, buyer_type TEXT, city TEXT, trade_discount REAL);
INSERT INTO buyers SELECT i, CASE i WHEN 1 THEN 'Colin Speke' ELSE person() END, nth(i,'Tiler','Homeowner','Architect','Homeowner'), pick('Brighton','Hove','Guildford','Deal'), nth(i,15,0,10,0) FROM n LIMIT 40;
CREATE TABLE tile_orders (order_no INTEGER PRIMARY KEY, buyer_id INTEGER REFERENCES buyers, consultant_id INTEGER REFERENCES consultants, order_day DATE, room TEXT, pallet_delivery REAL, collected INTEGER);
INSERT INTO tile_orders SELECT i, i%38+1, whole(1,6), day('2023-06-01','2025-06-14'), pick('Kitchen','Bathroom','Hallway','Patio'), nth(i,0,45,65), i%3=1 FROM n LIMIT 120;
CREATE TABLE tile_order_rows (order_no INTEGER REFERENCES tile_orders, tile_id INTEGER REFERENCES tiles, sqm REAL, sold_per_sqm REAL);
INSERT INTO tile_order_rows SELECT i%120+1, whole(1,14), whole(2,60), amount(24,100) FROM n LIMIT 190;
