-- A turf farm selling rolls to landscapers and sports grounds.
CREATE TABLE field (field_id INTEGER PRIMARY KEY, field_name TEXT, soil TEXT, hectares REAL, village TEXT);
INSERT INTO field VALUES (1,'Long Meadow','Loam',14,'Elvington'),(2,'Carr Bottom','Clay',9.5,'Pocklington'),(3,'Warren','Sandy',21,'Elvington');
CREATE TABLE turf (turf_id INTEGER PRIMARY KEY, turf_name TEXT, intended_use TEXT, field_id INTEGER REFERENCES field, ryegrass_pct INTEGER, shade_tolerant TEXT, web_price REAL, growing_cost REAL, rolls_ready INTEGER, rolls_growing INTEGER);
INSERT INTO turf SELECT i, nth(i,'Family Lawn','Stadium','Wildflower','Ornamental','Fairway','Bankside','Shade Master','Wicket'), nth(i,'Garden','Sport','Landscape'), nth(i,1,3,2), nth(i,60,100,0,10,40,25,15,90), nth(i,'No','No','Yes'), amount(4,12), amount(1,2.5), nth(i,5200,900,0,2400), whole(10,90)*100 FROM n LIMIT 8;
CREATE TABLE office_staff (staff_id INTEGER PRIMARY KEY, staff_name TEXT, duty TEXT, answers_to INTEGER REFERENCES office_staff, village TEXT);
INSERT INTO office_staff VALUES (1,'Will Sowden','Farm Manager',NULL,'Elvington'),(2,'Gemma Ord','Sales',1,'Pocklington'),(3,'Raj Tiwari','Sales',1,'Dunnington'),(4,'Holly Beck','Sales',2,'Elvington');
CREATE TABLE purchaser (purchaser_id INTEGER PRIMARY KEY, purchaser_name TEXT, category TEXT, billing_town TEXT, on_account INTEGER);
INSERT INTO purchaser SELECT i, nth(i,'Ouse','Wolds','Minster','Derwent','Vale','Ridings','Foss')||' '||nth(i,'Gardens','Golf','Homes'), nth(i,'Landscaper','Sports Club','Housebuilder'), nth(i,'York','Selby','Malton','Hull'), chance(0.6) FROM n LIMIT 21;
CREATE TABLE turf_order (order_id INTEGER PRIMARY KEY, purchaser_id INTEGER REFERENCES purchaser, staff_id INTEGER REFERENCES office_staff, booked_date DATE, cut_date DATE, drop_town TEXT, haulage REAL, laying_charge REAL);
INSERT INTO turf_order SELECT i, whole(1,20), whole(2,4), day('2023-06-01','2025-06-01'), NULL, pick('York','Selby','Malton','Beverley'), whole(3,18)*10, pick(0,0,whole(10,90)*10) FROM n LIMIT 115;
UPDATE turf_order SET cut_date=date(booked_date,'+'||whole(1,13)||' days') WHERE chance(0.93);
CREATE TABLE turf_order_line (order_id INTEGER REFERENCES turf_order, turf_id INTEGER REFERENCES turf, rolls INTEGER, price_per_roll REAL, rolls_replaced INTEGER);
INSERT INTO turf_order_line SELECT i%115+1, whole(1,7), whole(2,60)*10, amount(3.2,11), pick(0,0,0,whole(1,19)) FROM n LIMIT 170;
