-- Rents portable cabins and toilets.
CREATE TABLE hubs (hub_id INTEGER PRIMARY KEY, hub_city TEXT, trucks INTEGER, yard_rent REAL);
INSERT INTO hubs VALUES (1,'Tampere',6,5200),(2,'Turku',3,3100),(3,'Oulu',4,2400);
CREATE TABLE coordinators (coordinator_id INTEGER PRIMARY KEY, name TEXT, hub_id INTEGER REFERENCES hubs, manager_id INTEGER REFERENCES coordinators, employed_since DATE);
INSERT INTO coordinators SELECT i, nth(i,'Sanna Aho','Mikko Rae','Tuuli Salo','Ville Oja','Noora Hela'), nth(i,1,2,3), nth(i,NULL,1,1,2,3), day('2012-01-01','2023-01-01') FROM n LIMIT 5;
CREATE TABLE unit_types (unit_type_id INTEGER PRIMARY KEY, unit_name TEXT, purpose TEXT, floor_m2 REAL, heated INTEGER, list_weekly_rent REAL, build_cost REAL, units_total INTEGER, units_idle INTEGER);
INSERT INTO unit_types SELECT i, nth(i,'Site Office','Chemical Toilet','Tool Vault','Canteen','Shower Block','Cold Container','Gatehouse','Luxury Trailer','Fuel Store'), nth(i,'Accommodation','Sanitation','Storage'), amount(1.5,36), i%3=1 OR i=8, whole(4,40)*10, whole(8,190)*100, whole(30,120), nth(i,5,22,0,11) FROM n LIMIT 9;
CREATE TABLE renters (renter_id INTEGER PRIMARY KEY, renter_name TEXT, segment TEXT, city TEXT, contact_email TEXT);
INSERT INTO renters SELECT i, nth(i,'Aalto','Kivi','Routa','Salama','Tuuli','Vire','Honka')||' '||nth(i,'Build','Festival','Films'), nth(i,'Construction','Events','Film'), nth(i,'Tampere','Helsinki','Oulu','Pori'), pick(NULL,'r'||i||'@example.com','r'||i||'@example.org') FROM n LIMIT 21;
CREATE TABLE placements (placement_id INTEGER PRIMARY KEY, renter_id INTEGER REFERENCES renters, coordinator_id INTEGER REFERENCES coordinators, site_city TEXT, placed_on DATE, removed_on DATE, crane_fee REAL, cleaning_fee REAL);
INSERT INTO placements SELECT i, whole(1,20), whole(1,5), pick('Tampere','Turku','Oulu','Pori'), day('2023-06-01','2025-06-12'), NULL, pick(0,180,350), whole(2,20)*10 FROM n LIMIT 105;
UPDATE placements SET removed_on=date(placed_on,'+'||whole(3,100)||' days') WHERE placed_on<'2025-03-01';
CREATE TABLE placement_units (placement_id INTEGER REFERENCES placements, unit_type_id INTEGER REFERENCES unit_types, units INTEGER, rent_per_unit REAL);
INSERT INTO placement_units SELECT i%105+1, whole(1,8), whole(1,8), whole(8,150)*10 FROM n LIMIT 190;
