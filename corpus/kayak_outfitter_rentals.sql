-- An outfitter renting paddling and camping gear.
CREATE TABLE outposts (outpost_id INTEGER PRIMARY KEY, outpost TEXT, town TEXT, province TEXT);
INSERT INTO outposts VALUES (1,'Loon Landing','Temagami','Ontario'),(2,'Otter Point','Tofino','British Columbia'),(3,'Beaver Dam','Whitney','Ontario');
CREATE TABLE guides (guide_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, outpost_id INTEGER REFERENCES outposts, head_guide_id INTEGER REFERENCES guides, seasons_worked INTEGER, day_wage REAL);
INSERT INTO guides SELECT i, nth(i,'Wren','Jacques','Tala','Brodie','Maren','Osk'), last_name(), nth(i,1,2,3), nth(i,NULL,1,1,2,2,3), whole(1,15), whole(14,28)*10 FROM n LIMIT 6;
CREATE TABLE brands (brand_id INTEGER PRIMARY KEY, brand TEXT, country TEXT);
INSERT INTO brands VALUES (1,'Voyageur','Canada'),(2,'Skerry','Sweden'),(3,'Tarn','USA');
CREATE TABLE equipment (equipment_id INTEGER PRIMARY KEY, item_name TEXT, item_class TEXT, brand_id INTEGER REFERENCES brands, persons INTEGER, weight_lb REAL, rack_rate REAL, replacement_cost REAL, owned INTEGER, out_of_service INTEGER);
INSERT INTO equipment SELECT i, nth(i,'Sea Kayak','Dome Tent','Dry Suit','Tandem Canoe','Tarp Shelter','Life Vest','Paddleboard','Tunnel Tent','Spray Jacket','Freighter Canoe'), nth(i,'Boat','Camping','Clothing'), nth(i,2,3,1,1), nth(i,1,3,1,2,4,1,1,4,1,6), amount(2,90), whole(8,85), whole(1,35)*100, whole(5,40), nth(i,0,2,1,0) FROM n LIMIT 10;
CREATE TABLE paddlers (paddler_id INTEGER PRIMARY KEY, paddler_name TEXT, hometown TEXT, country TEXT, skill TEXT, waiver_signed INTEGER, emergency_phone TEXT);
INSERT INTO paddlers SELECT i, CASE i WHEN 1 THEN 'Ingrid Sohl' ELSE person() END, nth(i,'Toronto','Buffalo','Bern','Tofino'), nth(i,'Canada','USA','Switzerland','Canada'), pick('Beginner','Intermediate','Expert'), chance(0.85), pick(NULL,'555-01'||whole(10,99),'555-01'||whole(10,99)) FROM n LIMIT 44;
CREATE TABLE outings (outing_id INTEGER PRIMARY KEY, paddler_id INTEGER REFERENCES paddlers, guide_id INTEGER REFERENCES guides, launch_date DATE, party_size INTEGER, shuttle_fee REAL, permit_fee REAL);
INSERT INTO outings SELECT i, i%41+1, whole(1,6), day('2023-05-01','2025-06-14'), whole(1,8), pick(0,40,75), whole(1,8)*12 FROM n LIMIT 115;
CREATE TABLE outing_gear (outing_id INTEGER REFERENCES outings, equipment_id INTEGER REFERENCES equipment, units INTEGER, rental_price REAL, damage_charge REAL);
INSERT INTO outing_gear SELECT i%115+1, whole(1,9), whole(1,4), whole(20,260), pick(0,0,0,0,whole(15,180)) FROM n LIMIT 200;
