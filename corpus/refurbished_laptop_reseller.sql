-- Sells refurbished computers to organisations.
CREATE TABLE sources (source_id INTEGER PRIMARY KEY, source_name TEXT, source_kind TEXT, country TEXT);
INSERT INTO sources VALUES (1,'LeaseBack','Leasing Firm','Ireland'),(2,'ByteCycle','Recycler','Poland'),(3,'Gavel IT','Auction','Ireland'),(4,'Nordic Assets','Leasing Firm','Sweden');
CREATE TABLE device_classes (class_id INTEGER PRIMARY KEY, class_name TEXT, warranty_months INTEGER);
INSERT INTO device_classes VALUES (1,'Laptop',12),(2,'Desktop',24),(3,'Tablet',6);
CREATE TABLE models (model_id INTEGER PRIMARY KEY, model_name TEXT, class_id INTEGER REFERENCES device_classes, source_id INTEGER REFERENCES sources, ram_gb INTEGER, storage_gb INTEGER, condition TEXT, price_when_new REAL, asking_price REAL, acquisition_cost REAL, units_ready INTEGER, units_awaiting_repair INTEGER);
INSERT INTO models SELECT i, nth(i,'Vector','Atlas','Slate','Zenith','Core')||' '||nth(i,'Pro','Tower','Mini'), nth(i,1,2,3), whole(1,4), pick(8,16,32), pick(128,256,512), nth(i,'Excellent','Good','Fair','Good'), whole(700,2000), whole(250,650), whole(80,240), nth(i,30,5,62,0,18,44,9), whole(0,25) FROM n LIMIT 15;
CREATE TABLE account_execs (exec_id INTEGER PRIMARY KEY, exec_name TEXT, office TEXT, manager_exec_id INTEGER REFERENCES account_execs, base_pay REAL, is_remote INTEGER);
INSERT INTO account_execs SELECT i, nth(i,'Niamh Roe','Bart Sowa','Cian Daly','Ewa Kruk','Lars Eng','Orla Fay'), nth(i,'Dublin','Warsaw'), nth(i,NULL,1,1,2,2,3), whole(35,75)*1000, i%3=0 FROM n LIMIT 6;
CREATE TABLE organisations (org_id INTEGER PRIMARY KEY, org_name TEXT, segment TEXT, billing_city TEXT, billing_country TEXT, website TEXT);
INSERT INTO organisations SELECT i, nth(i,'Beacon','Harbor','Linden','Quill','Rowan','Vista','Yew')||' '||nth(i,'College','Trust','Labs'), nth(i,'Education','Charity','Startup'), nth(i,'Galway','Gdansk','Malmo','Cork'), nth(i,'Ireland','Poland','Sweden','Ireland'), pick(NULL,'org'||i||'.example') FROM n LIMIT 21;
CREATE TABLE deals (deal_id INTEGER PRIMARY KEY, org_id INTEGER REFERENCES organisations, exec_id INTEGER REFERENCES account_execs, quoted_date DATE, closed_date DATE, ship_country TEXT, shipping_cost REAL, setup_fee REAL);
INSERT INTO deals SELECT i, whole(1,20), whole(1,6), day('2023-03-01','2025-05-10'), NULL, pick('Ireland','Poland','Sweden','Kenya'), amount(15,180), pick(0,100,250) FROM n LIMIT 100;
UPDATE deals SET closed_date=date(quoted_date,'+'||whole(1,35)||' days');
CREATE TABLE deal_units (deal_id INTEGER REFERENCES deals, model_id INTEGER REFERENCES models, units INTEGER, sale_price REAL);
INSERT INTO deal_units SELECT i%100+1, whole(1,14), whole(1,25), whole(220,620) FROM n LIMIT 180;
