-- A doorstep dairy's roundsmen, rounds, households, products, standing orders and bills.
CREATE TABLE roundsman (roundsman_no INTEGER PRIMARY KEY, full_name TEXT, weekly_wage REAL, date_hired DATE, overseer_no INTEGER REFERENCES roundsman(roundsman_no));
INSERT INTO roundsman VALUES (1,'Ernie Platt',690,'1999-03-01',NULL),(2,'Dot Marley',580,'2011-07-18',1),(3,'Vik Sandhu',545,'2020-05-04',1),(4,'Len Oakes',470,'2024-09-02',2);
CREATE TABLE route (route_no INTEGER PRIMARY KEY, route_name TEXT, miles REAL, depot TEXT, roundsman_no INTEGER REFERENCES roundsman(roundsman_no));
INSERT INTO route VALUES (1,'Hilltop',18.5,'Stroud',1),(2,'Riverside',12,'Stroud',2),(3,'Old Town',7.5,'Tetbury',2),(4,'Commons',26,'Tetbury',3),(5,'New Estate',9,'Stroud',NULL);
CREATE TABLE household (account_no INTEGER PRIMARY KEY, holder TEXT, street TEXT, route_no INTEGER REFERENCES route(route_no), pays_by TEXT, signed_up DATE, paused INTEGER, email TEXT);
INSERT INTO household SELECT 100+i, CASE i WHEN 1 THEN 'Winnie Clarke' WHEN 2 THEN 'Arthur Dunn' ELSE person() END, pick('Church Lane','Mill Road','Orchard Close','Vicarage Road','Park Avenue'), whole(1,4), pick('direct debit','direct debit','cash','card'), day('2015-01-01','2024-08-30'), chance(0.15), CASE WHEN i%4 THEN 'door'||i||'@example.org' END FROM n LIMIT 60;
CREATE TABLE product (product_no INTEGER PRIMARY KEY, description TEXT, category TEXT, unit_price REAL, unit_cost REAL, organic INTEGER);
INSERT INTO product VALUES (1,'Whole Milk','milk',0.95,0.55,0),(2,'Skimmed Milk','milk',0.9,0.5,0),(3,'Jersey Milk','milk',1.35,0.8,1),(4,'Orange Juice','juice',1.8,1.1,0),(5,'Apple Juice','juice',1.95,1.2,1),(6,'Eggs','grocery',2.4,1.6,1),(7,'Butter','grocery',2.9,2.1,0),(8,'Crumpets','bakery',1.2,0.7,0);
CREATE TABLE standing_order (order_no INTEGER PRIMARY KEY, account_no INTEGER REFERENCES household(account_no), product_no INTEGER REFERENCES product(product_no), delivery_day TEXT, quantity INTEGER);
INSERT INTO standing_order SELECT i, 101+(i-1)%56, whole(1,7), pick('Monday','Wednesday','Friday','Saturday'), whole(1,6) FROM n LIMIT 190;
CREATE TABLE bill (bill_no INTEGER PRIMARY KEY, account_no INTEGER REFERENCES household(account_no), issued DATE, amount REAL, paid_on DATE);
INSERT INTO bill SELECT i, 101+(i-1)%56, date('2024-10-01','+'||((i-1)/56)||' months'), amount(8,95), NULL FROM n LIMIT 448;
UPDATE bill SET paid_on=date(issued,'+'||whole(0,35)||' days') WHERE chance(0.88);
