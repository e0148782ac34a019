-- A self storage firm: stores, units, renters, their agreements and monthly bills.
CREATE TABLE stores (store_id INTEGER PRIMARY KEY, store_name TEXT, town TEXT, manager TEXT, open_24h INTEGER);
INSERT INTO stores VALUES (1,'Gasworks Lane','Reading','Bev Hartley',1),(2,'Ring Road','Oxford','Sunil Rao',0),(3,'Old Maltings','Reading','Kit Mallory',0),(4,'Airfield','Newbury','Bev Hartley',1);
CREATE TABLE units (unit_id INTEGER PRIMARY KEY, store_id INTEGER REFERENCES stores(store_id), door_code TEXT, unit_type TEXT, floor INTEGER, sq_ft INTEGER, list_rent REAL, climate_controlled INTEGER);
INSERT INTO units SELECT i, whole(1,4), nth(i,'A','B','C')||(10+i), pick('locker','room','room','drive-up','container'), whole(0,2), pick(15,25,50,75,100,160), whole(8,60)*5, chance(0.3) FROM n LIMIT 110;
CREATE TABLE renters (renter_id INTEGER PRIMARY KEY, full_name TEXT, email TEXT, account_kind TEXT, heard_via TEXT, referred_by INTEGER REFERENCES renters(renter_id));
INSERT INTO renters SELECT i, CASE WHEN i<4 THEN nth(i,'Gloria Penn','Hamish Tait','Odette Roux') ELSE person() END, CASE WHEN chance(0.85) THEN 'box'||i||pick('@gmail.com','@outlook.com') END, pick('domestic','domestic','business','student'), pick('Google','signage','leaflet','word of mouth'), CASE WHEN i%3=0 THEN whole(1,2) END FROM n LIMIT 70;
CREATE TABLE agreements (agreement_id INTEGER PRIMARY KEY, unit_id INTEGER REFERENCES units(unit_id), renter_id INTEGER REFERENCES renters(renter_id), moved_in DATE, moved_out DATE, agreed_rent REAL, goods_value REAL);
INSERT INTO agreements SELECT i, 1+i%100, 1+i%66, day('2022-01-01','2024-12-01'), NULL, 0, whole(1,30)*500 FROM n LIMIT 140;
UPDATE agreements SET moved_out=CASE WHEN agreement_id>70 THEN date(moved_in,'+'||whole(20,190)||' days') END, agreed_rent=pick(1,1,0.9,0.75)*(SELECT list_rent FROM units u WHERE u.unit_id=agreements.unit_id);
CREATE TABLE bills (bill_id INTEGER PRIMARY KEY, agreement_id INTEGER REFERENCES agreements(agreement_id), billed_on DATE, paid_on DATE, rent_amount REAL, late_fee REAL);
INSERT INTO bills SELECT i, whole(1,140), day('2024-01-01','2025-06-01'), NULL, whole(8,60)*5, pick(0,0,0,15,25) FROM n LIMIT 450;
UPDATE bills SET paid_on=date(billed_on,'+'||whole(0,14)||' days') WHERE chance(0.88);
