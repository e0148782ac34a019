-- Sells and rents wheelchairs, beds and walking aids.
CREATE TABLE client (client_ref INTEGER PRIMARY KEY, given_name TEXT, family_name TEXT, gender TEXT, birth_date DATE, suburb TEXT, insurer TEXT, lives_alone INTEGER);
INSERT INTO client SELECT i, CASE i WHEN 2 THEN 'Mabel' ELSE first_name() END, CASE i WHEN 2 THEN 'Thorne' ELSE last_name() END, pick('Female','Male'), day('1930-01-01','1975-01-01'), pick('Glenelg','Norwood','Unley','Prospect'), pick('MediSure','Veterans',NULL), chance(0.4) FROM n LIMIT 45;
CREATE TABLE referrer (referrer_ref INTEGER PRIMARY KEY, referrer_name TEXT, profession TEXT, suburb TEXT);
INSERT INTO referrer VALUES (1,'Helen Marsh','Physiotherapist','Unley'),(2,'Anil Bose','Doctor','Norwood'),(3,'Greg Tully','Nurse','Glenelg'),(4,'Sara Wynn','Doctor','Unley');
CREATE TABLE fitter (fitter_ref INTEGER PRIMARY KEY, fitter_name TEXT, team_lead_ref INTEGER REFERENCES fitter, years_experience INTEGER, does_home_visits TEXT);
INSERT INTO fitter VALUES (1,'Pam Oster',NULL,22,'No'),(2,'Vince Alba',1,11,'Yes'),(3,'Kylie Dunne',1,6,'Yes'),(4,'Ho Yin',2,2,'No');
CREATE TABLE supplier (supplier_ref INTEGER PRIMARY KEY, supplier_name TEXT, country TEXT);
INSERT INTO supplier VALUES (1,'Glide','Australia'),(2,'Rehatek','Germany'),(3,'Formosa Care','Taiwan');
CREATE TABLE aid (aid_ref INTEGER PRIMARY KEY, aid_name TEXT, category TEXT, supplier_ref INTEGER REFERENCES supplier, max_user_kg INTEGER, shelf_price REAL, wholesale_cost REAL, stock_count INTEGER, powered INTEGER);
INSERT INTO aid SELECT i, nth(i,'Transit Chair','Rollator','Shower Stool','Profiling Bed','Power Chair','Quad Cane','Bath Lift','Bed Rail','Sport Chair','Crutches','Grab Bar','Ceiling Hoist'), nth(i,'Wheelchair','Walking','Bathroom','Bedroom'), nth(i,1,2,3), whole(10,22)*10, whole(15,200)*10, whole(4,14)*10, nth(i,8,22,0,3,15), i IN (4,5,7,12) FROM n LIMIT 12;
CREATE TABLE supply (supply_ref INTEGER PRIMARY KEY, client_ref INTEGER REFERENCES client, referrer_ref INTEGER REFERENCES referrer, fitter_ref INTEGER REFERENCES fitter, supplied_on DATE, deal_type TEXT, callout_fee REAL, subsidy REAL);
INSERT INTO supply SELECT i, i%42+1, pick(1,2,3,4,NULL), whole(1,4), day('2023-07-01','2025-06-14'), pick('Purchase','Rental'), pick(0,45,80), pick(0,0,50,120) FROM n LIMIT 120;
CREATE TABLE supply_aid (supply_ref INTEGER REFERENCES supply, aid_ref INTEGER REFERENCES aid, quantity INTEGER, unit_charge REAL);
INSERT INTO supply_aid SELECT i%120+1, whole(1,11), pick(1,1,2), whole(15,180)*10 FROM n LIMIT 180;
