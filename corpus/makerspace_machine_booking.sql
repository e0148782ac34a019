-- A directory of makerspaces, their machines, and the members cleared to use them.
CREATE TABLE workshop (workshop_id INTEGER PRIMARY KEY, workshop_name TEXT, town TEXT, monthly_dues INTEGER, open_all_night INTEGER);
INSERT INTO workshop SELECT i, nth(i,'The Forge','Sawdust','Tinker Loft','Bolt Hole','Fab Barn'), nth(i,'Bristol','Dundee','Luton'), whole(4,12)*5, i%2 FROM n LIMIT 5;
CREATE TABLE machine (machine_id INTEGER PRIMARY KEY, machine_name TEXT, workshop_id INTEGER REFERENCES workshop(workshop_id), craft TEXT, hourly_charge REAL, purchase_cost INTEGER, hazard_level INTEGER, out_of_order INTEGER);
INSERT INTO machine SELECT i, nth(i,'Big','Small','Old','Blue')||' '||nth(i,'Lathe','Kiln','Laser','Welder','Loom'), whole(1,4), nth(i,'wood','ceramics','plastics','metal','textiles'), pick(0,2,5,12), whole(3,90)*100, whole(1,5), i%6=0 FROM n LIMIT 20;
CREATE TABLE member (member_id INTEGER PRIMARY KEY, member_name TEXT, workshop_id INTEGER REFERENCES workshop(workshop_id), is_keyholder INTEGER, balance_owed REAL, joined_on DATE);
INSERT INTO member SELECT i, CASE i WHEN 1 THEN 'Ivo Penn' ELSE person() END, whole(1,4), chance(0.25), pick(0,0,amount(2,90)), day('2019-01-01','2024-06-01') FROM n LIMIT 34;
CREATE TABLE induction (member_id INTEGER REFERENCES member(member_id), machine_id INTEGER REFERENCES machine(machine_id), passed_on DATE, test_score INTEGER, PRIMARY KEY(member_id,machine_id));
INSERT OR IGNORE INTO induction SELECT CASE WHEN i<3 THEN 1 ELSE whole(1,30) END, CASE WHEN i<3 THEN i ELSE whole(1,18) END, day('2023-01-01','2025-05-01'), whole(60,100) FROM n LIMIT 150;
CREATE TABLE reservation (reservation_id INTEGER PRIMARY KEY, member_id INTEGER REFERENCES member(member_id), machine_id INTEGER REFERENCES machine(machine_id), slot_date DATE, hours_booked INTEGER, hours_used INTEGER, no_show INTEGER);
INSERT INTO reservation SELECT i, whole(1,27), whole(1,17), day('2024-09-01','2025-06-14'), whole(1,5), whole(1,5), chance(0.12) FROM n LIMIT 190;
UPDATE reservation SET hours_used=0 WHERE no_show=1;
