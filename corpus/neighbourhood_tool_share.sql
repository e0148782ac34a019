-- A site where neighbours lend each other tools.
CREATE TABLE neighborhoods (id INTEGER PRIMARY KEY, name TEXT, postcode TEXT, households INTEGER);
INSERT INTO neighborhoods SELECT i, nth(i,'Eastfield','Old Town','Canal Side','Parkview','Kiln Lane'), 'N'||(10+i), whole(300,2500) FROM n LIMIT 5;
CREATE TABLE residents (id INTEGER PRIMARY KEY, full_name TEXT, neighborhood_id INTEGER REFERENCES neighborhoods(id), karma INTEGER, id_checked INTEGER, member_since DATE);
INSERT INTO residents SELECT i, CASE i WHEN 1 THEN 'Bea Holt' ELSE person() END, whole(1,4), whole(0,500), chance(0.7), day('2021-01-01','2024-01-01') FROM n LIMIT 32;
CREATE TABLE tools (id INTEGER PRIMARY KEY, title TEXT, owner_id INTEGER REFERENCES residents(id), brand TEXT, power_source TEXT, deposit REAL, replacement_value REAL, weight_kg REAL);
INSERT INTO tools SELECT i, nth(i,'Small','Heavy','Compact','Long','Pro')||' '||nth(i,'Drill','Sander','Saw','Trimmer','Washer','Mower','Grinder','Pump','Stapler'), CASE i WHEN 1 THEN 1 ELSE whole(1,20) END, pick('Torq','Hardy','Brunel'), pick('battery','mains','petrol'), pick(0,10,20,50), whole(30,600), amount(0.5,25) FROM n LIMIT 45;
CREATE TABLE uses (id INTEGER PRIMARY KEY, label TEXT);
INSERT INTO uses SELECT i, nth(i,'gardening','woodwork','plumbing','cleaning','decorating','roofing') FROM n LIMIT 6;
CREATE TABLE tool_uses (tool_id INTEGER REFERENCES tools(id), use_id INTEGER REFERENCES uses(id), PRIMARY KEY(tool_id,use_id));
INSERT OR IGNORE INTO tool_uses SELECT whole(1,45), whole(1,5) FROM n LIMIT 105;
CREATE TABLE loans (id INTEGER PRIMARY KEY, tool_id INTEGER REFERENCES tools(id), borrower_id INTEGER REFERENCES residents(id), borrowed_on DATE, due_on DATE, returned_on DATE, late_fee REAL, damaged INTEGER);
INSERT INTO loans SELECT i, whole(1,40), CASE WHEN i<3 THEN 1 ELSE whole(4,29) END, day('2024-01-01','2025-05-30'), NULL, NULL, 0, chance(0.08) FROM n LIMIT 190;
UPDATE loans SET due_on=date(borrowed_on,'+7 days'), returned_on=CASE WHEN id%12>0 THEN date(borrowed_on,'+'||whole(1,12)||' days') END;
UPDATE loans SET late_fee=whole(2,15) WHERE returned_on>due_on;
