-- Sells lamps and fittings to electricians, through branches.
CREATE TABLE region (region_id INTEGER PRIMARY KEY, name TEXT);
INSERT INTO region VALUES (1,'Coastal'),(2,'Highveld'),(3,'Inland');
CREATE TABLE branch (branch_id INTEGER PRIMARY KEY, city TEXT, region_id INTEGER REFERENCES region, sales_budget REAL, running_cost REAL);
INSERT INTO branch SELECT i, nth(i,'Durban','Pretoria','Kimberley','Cape Town','Johannesburg'), nth(i,1,2,3,1,2), whole(10,40)*10000, whole(3,9)*10000 FROM n LIMIT 5;
CREATE TABLE counter_staff (staff_id INTEGER PRIMARY KEY, name TEXT, title TEXT, branch_id INTEGER REFERENCES branch, superior_id INTEGER REFERENCES counter_staff, birth_date DATE);
INSERT INTO counter_staff SELECT i, nth(i,'Thandi Zulu','Pieter Nel','Sipho Dube','Anja Kruger','Ravi Naidoo','Lerato Moloi','Johan Smit','Ayanda Cele'), CASE WHEN i=1 THEN 'General Manager' WHEN i<4 THEN 'Branch Manager' ELSE 'Sales Clerk' END, nth(i,1,2,3,4,5), nth(i,NULL,1,1,2,2,3,3,1), day('1966-01-01','2002-01-01') FROM n LIMIT 8;
CREATE TABLE importer (importer_id INTEGER PRIMARY KEY, name TEXT, city TEXT, preferred INTEGER);
INSERT INTO importer VALUES (1,'Luxa','Durban',1),(2,'Voltstar','Johannesburg',0),(3,'Sunbeam Trading','Cape Town',1);
CREATE TABLE fitting (fitting_id INTEGER PRIMARY KEY, name TEXT, application TEXT, importer_id INTEGER REFERENCES importer, watts INTEGER, lumens INTEGER, life_hours INTEGER, dimmable TEXT, trade_price REAL, cost_price REAL, on_hand INTEGER);
INSERT INTO fitting SELECT i, nth(i,'Downlight','Floodlight','High Bay','Pendant','Bollard','Batten','Wall Sconce','Solar Spike','Exit Sign','Chandelier','Street Lantern','Panel'), nth(i,'Domestic','Outdoor','Industrial'), whole(1,3), whole(5,200), whole(4,180)*100, whole(15,60)*1000, nth(i,'yes','no','no'), whole(200,1800), whole(60,190), nth(i,320,45,12,0,88) FROM n LIMIT 12;
CREATE TABLE electrician (electrician_id INTEGER PRIMARY KEY, name TEXT, company TEXT, city TEXT, licensed INTEGER);
INSERT INTO electrician SELECT i, CASE i WHEN 1 THEN 'Vusi Khoza' ELSE person() END, pick('Bright Sparks','Ohm Works','Live Wire',NULL), pick('Durban','Pretoria','Soweto','Paarl'), chance(0.8) FROM n LIMIT 35;
CREATE TABLE tax_invoice (invoice_id INTEGER PRIMARY KEY, electrician_id INTEGER REFERENCES electrician, staff_id INTEGER REFERENCES counter_staff, invoice_date DATE, courier_charge REAL, voided INTEGER);
INSERT INTO tax_invoice SELECT i, i%33+1, whole(1,8), day('2023-03-01','2025-06-14'), pick(0,0,90,160), chance(0.08) FROM n LIMIT 125;
CREATE TABLE tax_invoice_line (invoice_id INTEGER REFERENCES tax_invoice, fitting_id INTEGER REFERENCES fitting, quantity INTEGER, nett_price REAL);
INSERT INTO tax_invoice_line SELECT i%125+1, whole(1,11), whole(1,24), whole(190,1700) FROM n LIMIT 200;
