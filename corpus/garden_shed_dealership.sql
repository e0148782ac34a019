-- Sells sheds and greenhouses to homeowners.
CREATE TABLE homeowner (homeowner_id INTEGER PRIMARY KEY, name TEXT, town TEXT, garden_sqm INTEGER, phone TEXT);
INSERT INTO homeowner SELECT i, CASE i WHEN 1 THEN 'Norma Tell' ELSE person() END, pick('Stroud','Tetbury','Dursley'), whole(30,900), pick(NULL,'555-01'||whole(10,99)) FROM n LIMIT 60;
CREATE TABLE adviser (adviser_id INTEGER PRIMARY KEY, name TEXT, town TEXT, manager_id INTEGER REFERENCES adviser, salary REAL);
INSERT INTO adviser VALUES (1,'Clive Rudd','Stroud',NULL,46000),(2,'Dawn Ellis','Tetbury',1,33000),(3,'Kofi Mensah','Stroud',1,31000),(4,'Amy Shore','Dursley',2,24000);
CREATE TABLE maker (maker_id INTEGER PRIMARY KEY, name TEXT, country TEXT, lead_weeks INTEGER);
INSERT INTO maker VALUES (1,'Palmako Ridge','Estonia',8),(2,'Severn Sheds','England',3),(3,'Glashaus','Germany',6);
CREATE TABLE building (building_id INTEGER PRIMARY KEY, name TEXT, category TEXT, maker_id INTEGER REFERENCES maker, width_ft INTEGER, depth_ft INTEGER, brochure_price REAL, trade_cost REAL, flatpacks_in_stock INTEGER, on_display INTEGER);
INSERT INTO building SELECT i, nth(i,'Alder','Potting Pal','Sunhouse','Birch','Tool Tidy','Victorian','Retreat','Workmate','Lean To'), nth(i,'Cabin','Shed','Greenhouse'), nth(i,1,2,3), whole(4,16), whole(4,16), whole(60,480)*10, whole(20,50)*10, nth(i,3,11,0,6), i%2 FROM n LIMIT 9;
CREATE TABLE contract (contract_id INTEGER PRIMARY KEY, homeowner_id INTEGER REFERENCES homeowner, adviser_id INTEGER REFERENCES adviser, signed_on DATE, erected_on DATE, base_charge REAL, assembly_charge REAL);
INSERT INTO contract SELECT i, i%56+1, whole(1,4), day('2023-06-01','2025-04-15'), NULL, pick(0,250,480), whole(1,8)*50 FROM n LIMIT 90;
UPDATE contract SET erected_on=date(signed_on,'+'||whole(10,60)||' days') WHERE chance(0.9);
CREATE TABLE contract_item (contract_id INTEGER REFERENCES contract, building_id INTEGER REFERENCES building, quantity INTEGER, agreed_price REAL);
INSERT INTO contract_item SELECT i%90+1, whole(1,8), pick(1,1,1,2), whole(55,450)*10 FROM n LIMIT 120;
