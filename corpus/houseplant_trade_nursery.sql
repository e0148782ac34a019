-- A nursery that sells potted plants to shops.
CREATE TABLE growers (grower_id INTEGER PRIMARY KEY, grower_name TEXT, town TEXT, country TEXT, peat_free TEXT);
INSERT INTO growers VALUES (1,'De Kas','Aalsmeer','Netherlands','Yes'),(2,'Verde Vivo','Pistoia','Italy','No'),(3,'Gronhus','Odense','Denmark','Yes'),(4,'Bloemhof','Venlo','Netherlands','No');
CREATE TABLE plant_groups (group_id INTEGER PRIMARY KEY, group_name TEXT);
INSERT INTO plant_groups VALUES (1,'Ferns'),(2,'Succulents'),(3,'Palms'),(4,'Orchids');
CREATE TABLE plants (plant_id INTEGER PRIMARY KEY, common_name TEXT, group_id INTEGER REFERENCES plant_groups, grower_id INTEGER REFERENCES growers, height_cm INTEGER, rrp REAL, buy_price REAL, pots_available INTEGER, toxic_to_pets INTEGER);
INSERT INTO plants SELECT i, nth(i,'Maidenhair','Aloe','Kentia','Moth Orchid','Staghorn','Jade','Areca','Slipper Orchid','Birds Nest','Echeveria','Sago','Vanda'), nth(i,1,2,3,4), nth(i,1,2,3,4,1), whole(10,140), amount(14,60), amount(2,7), nth(i,200,35,80,14,0), i%3=2 FROM n LIMIT 12;
CREATE TABLE team (member_id INTEGER PRIMARY KEY, first_name TEXT, surname TEXT, job TEXT, town TEXT, boss_id INTEGER REFERENCES team);
INSERT INTO team SELECT i, nth(i,'Hazel','Owen','Bryony','Tariq','Nell','Jude'), last_name(), nth(i,'Director','Sales Lead','Account Handler','Account Handler','Account Handler','Trainee'), nth(i,'Bath','Frome'), nth(i,NULL,1,2,2,2,3) FROM n LIMIT 6;
CREATE TABLE stockists (stockist_id INTEGER PRIMARY KEY, shop_name TEXT, shop_type TEXT, town TEXT, county TEXT, opened_account DATE, email TEXT);
INSERT INTO stockists SELECT i, nth(i,'Leaf','Root','Moss','Petal','Stem')||' '||nth(i,'House','Corner','Yard','Barn'), nth(i,'Florist','Garden Centre','Gift Shop'), nth(i,'Bath','Exeter','Truro','Frome','Totnes'), nth(i,'Somerset','Devon','Cornwall','Somerset','Devon'), day('2018-01-01','2023-12-01'), pick(NULL,'shop'||i||'@example.com') FROM n LIMIT 20;
CREATE TABLE invoices (invoice_no INTEGER PRIMARY KEY, stockist_id INTEGER REFERENCES stockists, sold_by INTEGER REFERENCES team, invoice_date DATE, paid_date DATE, trolley_fee REAL);
INSERT INTO invoices SELECT i, whole(1,18), whole(2,5), day('2024-01-01','2025-06-01'), NULL, pick(0,15,25,40) FROM n LIMIT 110;
UPDATE invoices SET paid_date=date(invoice_date,'+'||whole(2,14)||' days') WHERE chance(0.8);
CREATE TABLE invoice_items (item_id INTEGER PRIMARY KEY, invoice_no INTEGER REFERENCES invoices, plant_id INTEGER REFERENCES plants, pots INTEGER, price_per_pot REAL);
INSERT INTO invoice_items SELECT i, i%110+1, whole(1,11), whole(1,10)*6, amount(7,14) FROM n LIMIT 200;
