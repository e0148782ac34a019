-- A yarn wholesaler selling to wool shops.
CREATE TABLE spinner (spinner_id INTEGER PRIMARY KEY, spinner_name TEXT, town TEXT, country TEXT);
INSERT INTO spinner VALUES (1,'Andes Fibre','Arequipa','Peru'),(2,'Voe Mill','Lerwick','Scotland'),(3,'Filati Prato','Prato','Italy');
CREATE TABLE yarn (yarn_id INTEGER PRIMARY KEY, yarn_name TEXT, fibre TEXT, thickness TEXT, spinner_id INTEGER REFERENCES spinner, metres_per_ball INTEGER, grams_per_ball INTEGER, suggested_retail REAL, cost_per_ball REAL);
INSERT INTO yarn SELECT i, nth(i,'Cloud','Croft','Seta','Puna','Gansey','Estate'), nth(i,'Alpaca','Wool','Cotton'), nth(i,'Chunky','Aran','Lace','Aran'), nth(i,1,2,3), whole(8,60)*10, pick(25,50,100), amount(8,19), amount(1.5,3.8) FROM n LIMIT 6;
CREATE TABLE shade (shade_id INTEGER PRIMARY KEY, yarn_id INTEGER REFERENCES yarn, colour TEXT, balls_in_stock INTEGER, is_discontinued INTEGER);
INSERT INTO shade SELECT i, i%6+1, nth(i,'Mustard','Teal','Charcoal','Cream','Plum'), nth(i,300,45,0,620,110,18,75), i%8=0 FROM n LIMIT 30;
CREATE TABLE sales_rep (rep_id INTEGER PRIMARY KEY, rep_name TEXT, patch TEXT, manager_rep_id INTEGER REFERENCES sales_rep, joined_on DATE);
INSERT INTO sales_rep VALUES (1,'Elspeth Rae','Head Office',NULL,'2010-01-11'),(2,'Tim Purl','North',1,'2017-05-02'),(3,'Bronwen Day','West',1,'2019-11-18'),(4,'Asa Holm','North',2,'2022-08-08');
CREATE TABLE wool_shop (shop_id INTEGER PRIMARY KEY, shop_name TEXT, town TEXT, country TEXT, runs_classes TEXT, credit_limit REAL, rep_id INTEGER REFERENCES sales_rep);
INSERT INTO wool_shop SELECT i, nth(i,'Stitch','Bobbin','Skein','Needle','Tangle')||' '||nth(i,'Loft','Box','Parlour','Den'), nth(i,'Perth','Conwy','Whitby'), nth(i,'Scotland','Wales','England'), pick('Yes','No'), whole(1,10)*500, whole(2,4) FROM n LIMIT 20;
CREATE TABLE shop_order (order_id INTEGER PRIMARY KEY, shop_id INTEGER REFERENCES wool_shop, order_date DATE, paid_date DATE, parcel_charge REAL);
INSERT INTO shop_order SELECT i, whole(1,19), day('2023-06-01','2025-05-10'), NULL, amount(4,16) FROM n LIMIT 110;
UPDATE shop_order SET paid_date=date(order_date,'+'||whole(1,35)||' days') WHERE chance(0.85);
CREATE TABLE shop_order_line (order_id INTEGER REFERENCES shop_order, shade_id INTEGER REFERENCES shade, balls INTEGER, price_per_ball REAL);
INSERT INTO shop_order_line SELECT i%110+1, whole(1,28), whole(1,8)*10, amount(4,9) FROM n LIMIT 200;
