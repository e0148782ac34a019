-- A piano workshop's technicians, customers, instruments, visits and parts.
CREATE TABLE technicians (tech_id INTEGER PRIMARY KEY, name TEXT, department TEXT, manager_id INTEGER REFERENCES technicians(tech_id), salary INTEGER, hired_on DATE);
INSERT INTO technicians VALUES (1,'Greta Holm','Workshop',NULL,52000,'2009-04-01'),(2,'Felix Amadi','Field',1,41000,'2015-08-10'),(3,'Ruth Pryce','Field',2,42000,'2019-01-07'),(4,'Anton Reyes','Workshop',1,43000,'2021-06-14'),(5,'Isla Boyd','Field',2,29000,'2023-09-04'),(6,'Milo Crane','Workshop',4,22000,'2025-05-12');
CREATE TABLE customers (customer_id INTEGER PRIMARY KEY, name TEXT, town TEXT, phone TEXT, email TEXT, customer_type TEXT);
INSERT INTO customers SELECT i, CASE i WHEN 1 THEN 'Harriet Lowe' WHEN 2 THEN 'Desmond Pike' ELSE person() END, nth(i,'Ludlow','Hereford','Malvern','Ledbury','Ludlow'), CASE WHEN i%7 THEN '01584 '||whole(200000,899999) END, CASE WHEN i%4 THEN 'keys'||i||'@example.org' END, nth(i,'Private','Teacher','Private','Performer') FROM n LIMIT 50;
CREATE TABLE pianos (piano_id INTEGER PRIMARY KEY, owner_id INTEGER REFERENCES customers(customer_id), make TEXT, style TEXT, year_built INTEGER, insured_value INTEGER);
INSERT INTO pianos SELECT i, (i-1)%45+1, pick('Yamaha','Steinway','Kawai','Bechstein'), pick('Upright','Upright','Grand'), whole(1895,2022), whole(8,600)*100 FROM n LIMIT 75;
CREATE TABLE visits (visit_id INTEGER PRIMARY KEY, piano_id INTEGER REFERENCES pianos(piano_id), tech_id INTEGER REFERENCES technicians(tech_id), visit_date DATE, job_type TEXT, minutes INTEGER, fee REAL, paid INTEGER);
INSERT INTO visits SELECT i, (i-1)%70+1, whole(1,5), day('2023-06-01','2025-06-15'), pick('Tuning','Tuning','Repair','Voicing','Regulation'), whole(4,24)*10, whole(12,60)*5, chance(0.8) FROM n LIMIT 300;
CREATE TABLE parts (part_id INTEGER PRIMARY KEY, part_name TEXT, price REAL, in_stock INTEGER);
INSERT INTO parts VALUES (1,'Bass String',24,40),(2,'Hammer Felt',11,120),(3,'Tuning Pin',2.5,300),(4,'Damper',9,0),(5,'Key Top',6,18),(6,'Castor',15,8);
CREATE TABLE visit_parts (visit_id INTEGER REFERENCES visits(visit_id), part_id INTEGER REFERENCES parts(part_id), qty INTEGER, PRIMARY KEY (visit_id, part_id));
INSERT OR IGNORE INTO visit_parts SELECT whole(1,300), whole(1,5), whole(1,8) FROM n LIMIT 160;
