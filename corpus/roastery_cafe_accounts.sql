-- A roastery selling beans to cafes.
CREATE TABLE estate (estate_id INTEGER PRIMARY KEY, estate_name TEXT, origin_country TEXT, altitude_m INTEGER, fairtrade INTEGER);
INSERT INTO estate VALUES (1,'La Cumbre','Colombia',1850,1),(2,'Gedeo','Ethiopia',2100,1),(3,'Boa Vista','Brazil',1050,0),(4,'El Mirador','Colombia',1600,0),(5,'Nyeri Hill','Kenya',1750,1);
CREATE TABLE bean (bean_id INTEGER PRIMARY KEY, label TEXT, estate_id INTEGER REFERENCES estate, roast TEXT, tasting_notes TEXT, cupping_score REAL, green_cost_kg REAL, list_price_kg REAL, kg_on_hand REAL, decaf INTEGER);
INSERT INTO bean SELECT i, nth(i,'Daybreak','Jasmine Lot','House Espresso','Nightcap','Ruby AA','Honey Reserve','Wild Natural','Workhorse','Slow Sunday','Peaberry'), nth(i,1,2,3,4,5), nth(i,'Light','Medium','Dark'), nth(i,'cherry, cocoa','lemon, floral','cocoa, hazelnut','caramel'), amount(80,91), amount(4,11), amount(19,38), nth(i,140,22,380,0,60,15), i IN (4,9) FROM n LIMIT 10;
CREATE TABLE employee (employee_id INTEGER PRIMARY KEY, employee_name TEXT, role TEXT, home_city TEXT, manager_id INTEGER REFERENCES employee, salary REAL);
INSERT INTO employee VALUES (1,'Bec Tran','Founder','Melbourne',NULL,95000),(2,'Arlo Finch','Account Manager','Geelong',1,72000),(3,'Suki Rao','Account Manager','Melbourne',1,74000),(4,'Dom Hale','Trainer','Ballarat',3,58000),(5,'Ivy Ngata','Roaster','Melbourne',1,66000);
CREATE TABLE cafe (cafe_id INTEGER PRIMARY KEY, cafe_name TEXT, city TEXT, seats INTEGER, machine_on_loan TEXT, joined_on DATE, churned_on DATE);
INSERT INTO cafe SELECT i, nth(i,'Little','Brick','Corner','Two','Salt')||' '||nth(i,'Wren','Lane','Spoon','Kettle','Door','Fig'), nth(i,'Melbourne','Geelong','Ballarat','Hobart'), whole(8,90), pick('yes','no'), day('2019-01-01','2023-12-31'), CASE WHEN i%6=0 THEN day('2025-01-01','2025-06-01') END FROM n LIMIT 24;
CREATE TABLE bean_order (order_id INTEGER PRIMARY KEY, cafe_id INTEGER REFERENCES cafe, taken_by INTEGER REFERENCES employee, ordered_on DATE, roasted_on DATE, delivered_on DATE, courier_fee REAL, standing_order INTEGER);
INSERT INTO bean_order SELECT i, i%22+1, whole(1,4), day('2024-01-01','2025-06-05'), NULL,NULL, pick(0,9,14), chance(0.5) FROM n LIMIT 130;
UPDATE bean_order SET roasted_on=date(ordered_on,'+'||whole(0,3)||' days'), delivered_on=date(ordered_on,'+'||whole(4,8)||' days');
CREATE TABLE bean_order_line (order_id INTEGER REFERENCES bean_order, bean_id INTEGER REFERENCES bean, grind TEXT, kg REAL, price_kg REAL);
INSERT INTO bean_order_line SELECT i%130+1, whole(1,9), pick('Whole','Whole','Filter'), whole(2,30), amount(18,35) FROM n LIMIT 200;
