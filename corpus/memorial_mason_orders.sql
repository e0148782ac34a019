-- A monumental mason's staff, customers, cemeteries, stones, orders and instalments.
CREATE TABLE staff (staff_id INTEGER PRIMARY KEY, staff_name TEXT, dept TEXT, yearly_pay INTEGER, joined_on DATE, line_manager INTEGER REFERENCES staff(staff_id));
INSERT INTO staff VALUES (1,'Edwin Flint','Office',55000,'1992-06-01',NULL),(2,'Rhoda Keel','Carving',41000,'2005-04-11',1),(3,'Piotr Zajac','Carving',36000,'2016-08-22',2),(4,'Gil Horner','Fixing',32000,'2012-01-09',1),(5,'Amy Slate','Carving',24000,'2023-09-18',2),(6,'Joan Tibbs','Office',27000,'2019-02-04',1);
CREATE TABLE customers (customer_id INTEGER PRIMARY KEY, customer_name TEXT, relation TEXT, town TEXT, phone TEXT);
INSERT INTO customers SELECT i, CASE i WHEN 1 THEN 'Vera Stanhope' WHEN 2 THEN 'Alan Trent' ELSE person() END, pick('Spouse','Son','Daughter','Executor'), nth(i,'Lincoln','Newark','Sleaford'), CASE WHEN i%8 THEN '01522 '||whole(200000,899999) END FROM n LIMIT 100;
CREATE TABLE cemeteries (cemetery_id INTEGER PRIMARY KEY, cemetery_name TEXT, run_by TEXT, permit_fee REAL, max_height_cm INTEGER, miles_away REAL);
INSERT INTO cemeteries VALUES (1,'Canwick Road','Council',210,120,2),(2,'All Saints','Church',160,90,11.5),(3,'Long Leys','Council',240,105,3.5),(4,'Holy Trinity','Church',150,100,19),(5,'Greenacres','Private',320,60,27);
CREATE TABLE stones (stone_id INTEGER PRIMARY KEY, stone_name TEXT, rock TEXT, colour TEXT, origin TEXT, base_price REAL);
INSERT INTO stones VALUES (1,'Nero','Granite','Black','India',780),(2,'Carrara','Marble','White','Italy',1150),(3,'Blue Pearl','Granite','Blue','Norway',1320),(4,'Portland','Limestone','White','England',940),(5,'Karin','Granite','Grey','China',640),(6,'Balmoral','Granite','Red','Finland',1080);
CREATE TABLE orders (order_id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers(customer_id), cemetery_id INTEGER REFERENCES cemeteries(cemetery_id), stone_id INTEGER REFERENCES stones(stone_id), carver_id INTEGER REFERENCES staff(staff_id), in_memory_of TEXT, height_cm INTEGER, letters INTEGER, gilded INTEGER, total REAL, ordered DATE, installed DATE);
INSERT INTO orders SELECT i, (i-1)%95+1, whole(1,4), whole(1,5), pick(2,3,5), CASE i WHEN 1 THEN 'Harold Stanhope' ELSE person() END, whole(9,22)*5, whole(35,220), chance(0.4), whole(90,340)*10, day('2023-06-01','2025-03-01'), NULL FROM n LIMIT 130;
UPDATE orders SET installed=date(ordered,'+'||whole(40,105)||' days') WHERE order_id%6;
CREATE TABLE instalments (instalment_id INTEGER PRIMARY KEY, order_id INTEGER REFERENCES orders(order_id), received DATE, amount REAL, method TEXT);
INSERT INTO instalments SELECT NULL, order_id, date(ordered,'+'||(i*30-28)||' days'), round(total/3,2), pick('cheque','card','transfer') FROM orders, n WHERE i<4 AND i<=(order_id+1)%5;
