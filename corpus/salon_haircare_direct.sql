-- Party-plan cosmetics: ambassadors with a sponsor sell to shoppers.
CREATE TABLE ambassadors (id INTEGER PRIMARY KEY, name TEXT, rank TEXT, state TEXT, sponsor_id INTEGER REFERENCES ambassadors(id), enrolled_at DATE, left_at DATE);
INSERT INTO ambassadors SELECT i, nth(i,'Dee Harmon','Lacey Cruz','Bo Tran','Marcy Webb','Jo Pickett','Tia Moss','Ken Ives','Ruth Amos'), nth(i,'Gold','Silver','Silver','Bronze','Bronze'), nth(i,'Ohio','Texas','Utah'), nth(i,NULL,1,1,2,2,2,3,4), day('2019-01-01','2023-12-01'), CASE WHEN i IN (5,7) THEN day('2025-01-01','2025-06-01') END FROM n LIMIT 8;
CREATE TABLE shoppers (id INTEGER PRIMARY KEY, name TEXT, city TEXT, state TEXT, age INTEGER, vip INTEGER);
INSERT INTO shoppers SELECT i, CASE i WHEN 2 THEN 'Nadia Frost' ELSE person() END, nth(i,'Akron','Austin','Provo','Dayton','Waco'), nth(i,'Ohio','Texas','Utah','Ohio','Texas'), whole(18,74), chance(0.25) FROM n LIMIT 40;
CREATE TABLE ranges (id INTEGER PRIMARY KEY, name TEXT, launched_year INTEGER);
INSERT INTO ranges VALUES (1,'Curl Care',2018),(2,'Repair',2016),(3,'Scalp',2023);
CREATE TABLE labs (id INTEGER PRIMARY KEY, name TEXT, state TEXT, cruelty_free INTEGER);
INSERT INTO labs VALUES (1,'Verity Labs','Oregon',1),(2,'Chemique','Texas',0),(3,'PureBatch','Maine',1);
CREATE TABLE goods (id INTEGER PRIMARY KEY, name TEXT, range_id INTEGER REFERENCES ranges(id), lab_id INTEGER REFERENCES labs(id), size_ml INTEGER, msrp REAL, unit_cost REAL, stock INTEGER, rating REAL);
INSERT INTO goods SELECT i, nth(i,'Argan','Mint','Shea')||' '||nth(i,'Shampoo','Conditioner','Mask','Serum'), nth(i,1,3,2), whole(1,3), pick(50,200,250,500), amount(14,48), amount(2,9), nth(i,300,45,0,120,18), amount(3,5) FROM n LIMIT 12;
CREATE TABLE purchases (id INTEGER PRIMARY KEY, shopper_id INTEGER REFERENCES shoppers(id), ambassador_id INTEGER REFERENCES ambassadors(id), purchased_at DATE, coupon TEXT, shipping REAL, sales_tax REAL);
INSERT INTO purchases SELECT i, i%37+1, whole(1,7), day('2024-01-01','2025-06-14'), pick(NULL,NULL,'SPRING','WELCOME'), pick(0,4.95,8.95), amount(1,14) FROM n LIMIT 125;
CREATE TABLE purchase_items (id INTEGER PRIMARY KEY, purchase_id INTEGER REFERENCES purchases(id), good_id INTEGER REFERENCES goods(id), quantity INTEGER, price REAL);
INSERT INTO purchase_items SELECT i, i%125+1, whole(1,11), whole(1,5), amount(12,45) FROM n LIMIT 200;
