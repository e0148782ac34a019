-- A furniture maker that sells to shops. Orders store their total.
CREATE TABLE regions (region_id INTEGER PRIMARY KEY, region TEXT);
INSERT INTO regions SELECT i, nth(i,'North','South','East','West') FROM n WHERE i<=4;
CREATE TABLE staff (staff_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, country TEXT, hired DATE, born DATE, manager_id INTEGER REFERENCES staff(staff_id), region_id INTEGER REFERENCES regions(region_id));
INSERT INTO staff SELECT i, nth(i,'Greta','Hugo','Ines','Jonas','Keira','Leo','Marta','Niall','Orla'), last_name(), nth(i,'Ireland','UK','France'), day('2015-01-01','2020-01-01'), day('1965-01-01','1996-01-01'), CASE WHEN i>3 THEN 2+i%2 WHEN i>1 THEN 1 END, 1+i%4 FROM n WHERE i<=9;
CREATE TABLE carriers (carrier_id INTEGER PRIMARY KEY, carrier TEXT, phone TEXT);
INSERT INTO carriers SELECT i, nth(i,'Blanketwrap','TwoMan','Palletgo'), '555-01'||whole(10,99) FROM n WHERE i<=3;
CREATE TABLE customers (customer_id INTEGER PRIMARY KEY, company TEXT, city TEXT, country TEXT, credit_limit REAL, joined DATE);
INSERT INTO customers SELECT i, nth(i,'Alder','Birch','Copper','Dune','Ember','Fern','Gable','Heron','Ivy','Juniper')||' '||nth((i+9)/10,'Home','Living','Interiors','Rooms'), nth(i,'Cork','Leeds','Lyon','Galway','York','Ghent'), nth(i,'Ireland','UK','France','Ireland','UK','Belgium'), 1000*whole(3,20), day('2017-01-01','2020-01-01') FROM n WHERE i<=40;
CREATE TABLE products (product_id INTEGER PRIMARY KEY, product TEXT, category TEXT, wood TEXT, unit_cost REAL, list_price REAL, in_stock INTEGER, weight_kg REAL);
INSERT INTO products SELECT i, nth((i+3)/4,'Avon','Boyne','Clyde','Derwent','Erne','Foyle','Garry')||' '||nth(i,'Table','Chair','Bed','Cabinet'), nth(i,'Tables','Chairs','Beds','Storage'), nth(i,'Oak','Ash','Walnut'), amount(60,190), amount(220,520), whole(0,40), amount(5,70) FROM n WHERE i<=28;
CREATE TABLE orders (order_id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers(customer_id), staff_id INTEGER REFERENCES staff(staff_id), carrier_id INTEGER REFERENCES carriers(carrier_id), ordered DATE, due DATE, shipped DATE, delivery_fee REAL, total REAL);
INSERT INTO orders SELECT i, whole(1,36), whole(2,8), whole(1,3), day('2020-01-01','2023-12-31'), NULL, NULL, amount(20,140), 0 FROM n WHERE i<=160;
UPDATE orders SET due=date(ordered,'+21 days'), shipped=date(ordered,'+'||whole(5,30)||' days');
CREATE TABLE order_lines (line_id INTEGER PRIMARY KEY, order_id INTEGER REFERENCES orders(order_id), product_id INTEGER REFERENCES products(product_id), qty INTEGER, price REAL);
INSERT INTO order_lines SELECT i, CASE WHEN i<=160 THEN i ELSE whole(1,160) END, whole(1,24), whole(1,6), amount(190,480) FROM n WHERE i<=380;
UPDATE orders SET total=(SELECT ROUND(SUM(qty*price),2) FROM order_lines l WHERE l.order_id=orders.order_id);
