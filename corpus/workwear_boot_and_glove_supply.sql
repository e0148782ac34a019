-- Sells protective clothing to employers.
CREATE TABLE employer (employer_id INTEGER PRIMARY KEY, employer_name TEXT, industry TEXT, city TEXT, workforce INTEGER, safety_officer TEXT);
INSERT INTO employer SELECT i, nth(i,'Pilbara','Hunter','Tasman','Coral','Ironbark')||' '||nth(i,'Mining','Rail','Meats'), nth(i,'Resources','Transport','Food'), nth(i,'Perth','Newcastle','Mackay','Darwin'), whole(30,2500), CASE WHEN i%5<>0 THEN person() END FROM n LIMIT 15;
CREATE TABLE seller (seller_id INTEGER PRIMARY KEY, seller_name TEXT, city TEXT, manager_id INTEGER REFERENCES seller, start_date DATE);
INSERT INTO seller VALUES (1,'Bree Lawson','Perth',NULL,'2014-02-03'),(2,'Nate Okoye','Mackay',1,'2018-07-16'),(3,'Tam Le','Perth',1,'2021-03-01'),(4,'Shaz Kelly','Darwin',2,'2023-01-09');
CREATE TABLE vendor (vendor_id INTEGER PRIMARY KEY, vendor_name TEXT, country TEXT);
INSERT INTO vendor VALUES (1,'Steelstep','Australia'),(2,'Gripwell','Malaysia'),(3,'Vizor','Sweden');
CREATE TABLE ppe (ppe_id INTEGER PRIMARY KEY, ppe_name TEXT, protects TEXT, vendor_id INTEGER REFERENCES vendor, rrp REAL, cost REAL, soh INTEGER, reorder_point INTEGER, disposable INTEGER);
INSERT INTO ppe SELECT i, nth(i,'Rigger Boot','Nitrile Glove','Hard Hat','Gumboot','Welding Gauntlet','Ear Plugs','Overshoe','Chainmail Glove','Face Visor'), nth(i,'Feet','Hands','Head'), nth(i,1,2,3), amount(15,190), amount(2,12), nth(i,340,2000,25,0), whole(40,120), i IN (2,6,7) FROM n LIMIT 9;
CREATE TABLE supply_order (order_id INTEGER PRIMARY KEY, employer_id INTEGER REFERENCES employer, seller_id INTEGER REFERENCES seller, order_date DATE, freight REAL, branding_fee REAL);
INSERT INTO supply_order SELECT i, whole(1,14), whole(1,4), day('2023-07-01','2025-06-14'), amount(15,320), pick(0,0,120) FROM n LIMIT 100;
CREATE TABLE supply_order_line (order_id INTEGER REFERENCES supply_order, ppe_id INTEGER REFERENCES ppe, qty INTEGER, contract_price REAL);
INSERT INTO supply_order_line SELECT i%100+1, whole(1,8), whole(5,200), amount(13,160) FROM n LIMIT 190;
