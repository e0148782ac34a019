-- A freight platform: firms send consignments to each other between hubs, with carriers, scans and claims.
CREATE TABLE consignments (consignment_no INTEGER PRIMARY KEY, shipper_id INTEGER REFERENCES firms(firm_id), consignee_id INTEGER REFERENCES firms(firm_id), origin_hub_id INTEGER REFERENCES hubs(hub_id), destination_hub_id INTEGER REFERENCES hubs(hub_id), driver_id INTEGER REFERENCES drivers(driver_id), service TEXT, weight_kg REAL, distance_km INTEGER, freight_charge REAL, declared_value REAL, booked_date DATE, promised_date DATE, delivered_date DATE);
INSERT INTO consignments SELECT i, whole(1,11), whole(3,14), whole(1,7), whole(2,8), whole(1,18), pick('express','standard','standard','economy'), amount(20,2400), whole(60,1300), amount(70,1500), whole(5,300)*100, day('2019-01-01','2022-12-15'), NULL, NULL FROM n LIMIT 400;
UPDATE consignments SET promised_date=date(booked_date,'+'||whole(3,9)||' days'), delivered_date=CASE WHEN chance(0.93) THEN date(booked_date,'+'||whole(1,12)||' days') END;
CREATE TABLE hubs (hub_id INTEGER PRIMARY KEY, hub_name TEXT, region TEXT, dock_count INTEGER, opened_date DATE);
INSERT INTO hubs SELECT i, nth(i,'Lyon','Turin','Basel','Graz','Lille','Porto','Brno','Malmo'), nth(i,'West','South','Central','Central','West','South','Central','North'), whole(4,40), day('2008-01-01','2018-01-01') FROM n LIMIT 8;
CREATE TABLE firms (firm_id INTEGER PRIMARY KEY, firm_name TEXT, sector TEXT, credit_limit REAL, registered_date DATE);
INSERT INTO firms SELECT i, nth(i,'Arden','Bolt','Cresta','Dunmore','Elkin')||' '||nth(i,'Supply','Works','Trading'), pick('retail','automotive','chemicals'), whole(5,50)*1000, day('2016-01-01','2018-12-31') FROM n LIMIT 15;
CREATE TABLE carriers (carrier_id INTEGER PRIMARY KEY, carrier_name TEXT, fleet_size INTEGER);
INSERT INTO carriers SELECT i, nth(i,'Redline','TransAlp','Kestrel','Blue Ox','Nordway','Vantro','Hauler One','Pelican'), whole(8,120) FROM n LIMIT 8;
CREATE TABLE drivers (driver_id INTEGER PRIMARY KEY, driver_name TEXT, carrier_id INTEGER REFERENCES carriers(carrier_id), born_date DATE, licence_expiry DATE);
INSERT INTO drivers SELECT i, person(), (i-1)%7+1, day('1960-01-01','1997-01-01'), day('2022-01-01','2027-01-01') FROM n LIMIT 21;
CREATE TABLE claims (claim_id INTEGER PRIMARY KEY, consignment_no INTEGER REFERENCES consignments(consignment_no), reason TEXT, amount_claimed REAL, amount_approved REAL, filed_date DATE, resolved_date DATE);
INSERT INTO claims SELECT i, whole(1,400), pick('damage','damage','loss','delay'), amount(100,3000), 0, NULL, NULL FROM n LIMIT 100;
UPDATE claims SET amount_approved=round(amount_claimed*pick(0,0.5,1,1),2), filed_date=(SELECT date(promised_date,'+'||(4+claim_id%30)||' days') FROM consignments c WHERE c.consignment_no=claims.consignment_no);
UPDATE claims SET resolved_date=date(filed_date,'+'||whole(5,200)||' days') WHERE chance(0.85);
