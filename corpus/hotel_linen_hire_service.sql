-- Rents linen to hotels and restaurants.
CREATE TABLE laundries (laundry_id INTEGER PRIMARY KEY, laundry_name TEXT, town TEXT, washers INTEGER);
INSERT INTO laundries VALUES (1,'Riverside','Exeter',12),(2,'Northgate','Taunton',7),(3,'Harbour','Plymouth',9);
CREATE TABLE drivers (driver_id INTEGER PRIMARY KEY, forename TEXT, surname TEXT, laundry_id INTEGER REFERENCES laundries, supervisor_id INTEGER REFERENCES drivers, hourly_rate REAL, penalty_points INTEGER);
INSERT INTO drivers SELECT i, nth(i,'Reg','Carol','Imran','Petr','Donna','Lew','Sade'), last_name(), nth(i,1,2,3), nth(i,NULL,1,1,1,2,3,3), amount(12,18), nth(i,0,3,0,6) FROM n LIMIT 7;
CREATE TABLE weavers (weaver_id INTEGER PRIMARY KEY, weaver_name TEXT, country TEXT);
INSERT INTO weavers VALUES (1,'Denizli Towel','Turkey'),(2,'Indus Cotton','Pakistan'),(3,'Ulster Damask','Ireland');
CREATE TABLE linen (linen_id INTEGER PRIMARY KEY, item TEXT, used_in TEXT, weaver_id INTEGER REFERENCES weavers, hire_price REAL, replacement_price REAL, pool_size INTEGER, grams INTEGER);
INSERT INTO linen SELECT i, nth(i,'Bath Towel','King Sheet','Napkin','Hand Towel','Pillowcase','Tablecloth','Bathrobe','Duvet Cover','Chef Apron','Bath Mat','Single Sheet','Table Runner'), nth(i,'Bathroom','Bedroom','Dining'), nth(i,1,2,3), amount(0.2,2.5), amount(3,35), whole(5,90)*100, whole(50,1200) FROM n LIMIT 12;
CREATE TABLE venues (venue_id INTEGER PRIMARY KEY, venue_name TEXT, venue_type TEXT, town TEXT, bedrooms INTEGER, star_rating INTEGER, contract_ends DATE);
INSERT INTO venues SELECT i, nth(i,'Royal','Anchor','Cliff','Manor','Swan','Priory','Bay')||' '||nth(i,'Hotel','Grill','Spa'), nth(i,'Hotel','Restaurant','Spa'), nth(i,'Exeter','Torquay','Plymouth','Sidmouth'), nth(i,whole(20,160),NULL,whole(5,30)), whole(2,5), day('2025-07-01','2027-12-31') FROM n LIMIT 21;
CREATE TABLE drops (drop_id INTEGER PRIMARY KEY, venue_id INTEGER REFERENCES venues, driver_id INTEGER REFERENCES drivers, drop_date DATE, cages INTEGER, fuel_surcharge REAL, emergency INTEGER);
INSERT INTO drops SELECT i, whole(1,20), whole(1,6), day('2024-01-01','2025-06-14'), whole(1,9), amount(2,15), chance(0.15) FROM n LIMIT 120;
CREATE TABLE drop_items (drop_id INTEGER REFERENCES drops, linen_id INTEGER REFERENCES linen, qty_delivered INTEGER, qty_lost INTEGER, qty_stained INTEGER);
INSERT INTO drop_items SELECT i%120+1, whole(1,11), whole(3,40)*10, pick(0,0,whole(1,8)), pick(0,whole(1,15)) FROM n LIMIT 200;
