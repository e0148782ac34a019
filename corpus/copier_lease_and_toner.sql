-- Leases copiers and bills per page.
CREATE TABLE oem (oem_id INTEGER PRIMARY KEY, oem_name TEXT, country TEXT);
INSERT INTO oem VALUES (1,'Kyotek','Japan'),(2,'Printa','USA'),(3,'Hanlux','Korea');
CREATE TABLE copier_model (model_id INTEGER PRIMARY KEY, model_name TEXT, oem_id INTEGER REFERENCES oem, pages_per_minute INTEGER, prints_colour INTEGER, dealer_cost REAL, outright_price REAL, spare_units INTEGER);
INSERT INTO copier_model SELECT i, nth(i,'Swift','Titan','Deskmate','Prism','Courier','Magnum','Petite','Spectra'), nth(i,1,2,3), whole(20,90), i%2=0, whole(6,30)*100, whole(35,90)*100, nth(i,4,0,11,2) FROM n LIMIT 8;
CREATE TABLE team_member (member_id INTEGER PRIMARY KEY, member_name TEXT, role TEXT, city TEXT, manager_id INTEGER REFERENCES team_member, salary REAL);
INSERT INTO team_member VALUES (1,'Ruth Okoro','Director','Lagos',NULL,90000),(2,'Femi Ade','Sales','Lagos',1,52000),(3,'Zainab Musa','Sales','Abuja',1,55000),(4,'Chidi Eze','Engineer','Lagos',1,48000),(5,'Tolu Bank','Engineer','Ibadan',4,39000);
CREATE TABLE lessee (lessee_id INTEGER PRIMARY KEY, lessee_name TEXT, sector TEXT, city TEXT, headcount INTEGER);
INSERT INTO lessee SELECT i, nth(i,'Unity','Crest','Palm','Zenith','Delta')||' '||nth(i,'Chambers','Academy','Insurance'), nth(i,'Legal','Education','Finance'), nth(i,'Lagos','Abuja','Ibadan','Kano'), whole(8,600) FROM n LIMIT 15;
CREATE TABLE agreement (agreement_id INTEGER PRIMARY KEY, lessee_id INTEGER REFERENCES lessee, model_id INTEGER REFERENCES copier_model, salesperson_id INTEGER REFERENCES team_member, engineer_id INTEGER REFERENCES team_member, start_date DATE, expiry_date DATE, machines INTEGER, monthly_rent_each REAL);
INSERT INTO agreement SELECT i, i%14+1, whole(1,7), whole(2,3), whole(4,5), day('2021-07-01','2023-12-31'), NULL, whole(1,6), whole(6,30)*10 FROM n LIMIT 36;
UPDATE agreement SET expiry_date=date(start_date,'+'||pick(48,48,60)||' months');
CREATE TABLE meter_bill (bill_id INTEGER PRIMARY KEY, agreement_id INTEGER REFERENCES agreement, read_on DATE, pages INTEGER, price_per_page REAL, toner_cost REAL, estimated INTEGER);
INSERT INTO meter_bill SELECT i, i%36+1, day('2024-01-01','2025-06-14'), whole(400,22000), pick(0.01,0.02,0.05,0.08), amount(5,120), chance(0.2) FROM n LIMIT 190;
