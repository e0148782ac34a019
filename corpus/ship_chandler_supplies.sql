-- A chandler that supplies visiting ships.
CREATE TABLE shipowners (owner_id INTEGER PRIMARY KEY, company TEXT, hq_city TEXT, hq_country TEXT, on_credit_hold INTEGER);
INSERT INTO shipowners VALUES (1,'Aegis Bulk','Piraeus','Greece',0),(2,'Nordkapp Lines','Bergen','Norway',0),(3,'Merlion Tankers','Singapore','Singapore',1),(4,'Thalassa','Athens','Greece',0),(5,'Elbe Feeder','Hamburg','Germany',1);
CREATE TABLE vessels (vessel_id INTEGER PRIMARY KEY, vessel_name TEXT, owner_id INTEGER REFERENCES shipowners, flag_country TEXT, vessel_type TEXT, crew_size INTEGER, year_built INTEGER);
INSERT INTO vessels SELECT i, nth(i,'Ocean','Polar','Cape','Star')||' '||nth(i,'Grace','Trader','Falcon','Dawn','Spirit'), nth(i,1,2,3,4,5), nth(i,'Panama','Malta','Liberia','Norway'), nth(i,'Bulker','Tanker','Container'), whole(12,32), whole(1995,2022) FROM n LIMIT 20;
CREATE TABLE clerks (clerk_id INTEGER PRIMARY KEY, clerk_name TEXT, grade TEXT, manager_id INTEGER REFERENCES clerks, hired DATE, mobile TEXT);
INSERT INTO clerks SELECT i, nth(i,'Nuno Reis','Pilar Soto','Karim Aziz','Bea Costa','Joel Matos'), nth(i,'Chief','Senior','Senior','Junior','Junior'), nth(i,NULL,1,1,2,2), day('2012-01-01','2023-12-01'), nth(i,'555-010'||i,NULL,'555-011'||i) FROM n LIMIT 5;
CREATE TABLE wholesalers (wholesaler_id INTEGER PRIMARY KEY, wholesaler_name TEXT, city TEXT);
INSERT INTO wholesalers VALUES (1,'Cordoaria','Porto'),(2,'Frescos Sul','Faro'),(3,'Motorparts','Vigo'),(4,'Salvamar','Porto');
CREATE TABLE stores (store_code INTEGER PRIMARY KEY, description TEXT, category TEXT, wholesaler_id INTEGER REFERENCES wholesalers, sell_price REAL, buy_cost REAL, warehouse_qty INTEGER, hazardous INTEGER);
INSERT INTO stores SELECT i, nth(i,'Mooring Rope','Rice','Fuel Filter','Flares','Deck Paint','Frozen Chicken','Gasket Set','Life Jacket','Shackle','Coffee','Degreaser','Fire Hose'), nth(i,'Deck','Provisions','Engine','Safety'), nth(i,1,2,3,4), amount(25,200), amount(8,24), whole(0,400), i IN (4,5,11) FROM n LIMIT 12;
CREATE TABLE supply_jobs (job_id INTEGER PRIMARY KEY, vessel_id INTEGER REFERENCES vessels, clerk_id INTEGER REFERENCES clerks, port TEXT, requested_on DATE, delivered_on DATE, launch_fee REAL, urgent TEXT);
INSERT INTO supply_jobs SELECT i, whole(1,18), whole(1,5), pick('Sines','Lisbon','Setubal'), day('2024-01-01','2025-06-08'), NULL, pick(0,150,300,450), pick('Yes','No','No') FROM n LIMIT 110;
UPDATE supply_jobs SET delivered_on=date(requested_on,'+'||whole(0,6)||' days') WHERE chance(0.92);
CREATE TABLE job_lines (job_id INTEGER REFERENCES supply_jobs, store_code INTEGER REFERENCES stores, qty INTEGER, unit_price REAL, rebate_pct REAL);
INSERT INTO job_lines SELECT i%110+1, whole(1,11), whole(1,50), amount(25,200), pick(0,0,5,10) FROM n LIMIT 200;
