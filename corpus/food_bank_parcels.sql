-- A food bank's centres, referring agencies, households, parcels and their contents.
CREATE TABLE centre (centre_id INTEGER PRIMARY KEY, centre_name TEXT, opens_on_day TEXT, has_freezer INTEGER);
INSERT INTO centre VALUES (1,'St Luke Hall','Monday',1),(2,'Riverside Hub','Wednesday',1),(3,'Northfield Library','Friday',0),(4,'Market Annexe','Saturday',0);
CREATE TABLE agency (agency_id INTEGER PRIMARY KEY, agency_name TEXT, sector TEXT);
INSERT INTO agency VALUES (1,'Debt Advice Line','charity'),(2,'Oakwood Primary','school'),(3,'Bridge Surgery','health'),(4,'Housing Options','council'),(5,'Refuge North','charity'),(6,'Hilltop Academy','school');
CREATE TABLE household (hh_id INTEGER PRIMARY KEY, contact_name TEXT, postcode_area TEXT, adults INTEGER, children INTEGER, tenure TEXT, diet TEXT, registered_on DATE, referred_by INTEGER REFERENCES agency(agency_id));
INSERT INTO household SELECT i, CASE i WHEN 1 THEN 'Donna Pike' WHEN 2 THEN 'Yusuf Demir' ELSE person() END, pick('LS6','LS9','LS11','LS14'), pick(1,1,2,2,3), pick(0,0,1,2,3,4), pick('social rent','social rent','private rent','owner','homeless'), pick(NULL,NULL,NULL,'halal','vegetarian','gluten free'), day('2022-01-01','2023-12-31'), pick(NULL,1,1,2,3,4,5) FROM n LIMIT 85;
CREATE TABLE foodstuff (food_id INTEGER PRIMARY KEY, food_name TEXT, shelf TEXT, unit_kg REAL, unit_value REAL, in_stock INTEGER, reorder_at INTEGER);
INSERT INTO foodstuff VALUES (1,'Baked beans','tins',0.42,0.6,340,100),(2,'Tinned tuna','tins',0.15,1.1,45,80),(3,'Pasta','dry goods',0.5,0.75,410,120),(4,'Rice','dry goods',1,1.4,60,90),(5,'UHT milk','drinks',1.03,1.05,0,150),(6,'Tea bags','drinks',0.25,1.6,130,50),(7,'Nappies','baby',0.9,4.5,22,20),(8,'Cereal','dry goods',0.5,1.9,95,70),(9,'Tinned prunes','tins',0.4,0.95,210,10);
CREATE TABLE parcel (parcel_id INTEGER PRIMARY KEY, hh_id INTEGER REFERENCES household(hh_id), centre_id INTEGER REFERENCES centre(centre_id), requested_on DATE, given_on DATE, crisis_reason TEXT, home_delivered INTEGER, fuel_voucher REAL);
INSERT INTO parcel SELECT i, whole(1,78), whole(1,3), day('2024-01-01','2025-06-08'), NULL, pick('low income','low income','benefit delay','debt','illness','job loss'), chance(0.2), pick(0,0,0,30,49) FROM n LIMIT 300;
UPDATE parcel SET given_on=date(requested_on,'+'||whole(0,6)||' days');
CREATE TABLE parcel_item (parcel_id INTEGER REFERENCES parcel(parcel_id), food_id INTEGER REFERENCES foodstuff(food_id), qty INTEGER);
INSERT INTO parcel_item SELECT (i-1)%300+1, (i+i/301)%8+1, whole(1,6) FROM n LIMIT 700;
