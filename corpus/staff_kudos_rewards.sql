-- A peer recognition app: teams, people, kudos between them, a perk catalogue and redemptions.
CREATE TABLE teams (id INTEGER PRIMARY KEY, name TEXT, office TEXT, points_budget INTEGER);
INSERT INTO teams VALUES (1,'Support','Leeds',4000),(2,'Platform','Remote',6500),(3,'Finance','London',2000),(4,'Growth','London',5000),(5,'Legal','Leeds',900);
CREATE TABLE people (id INTEGER PRIMARY KEY, team_id INTEGER REFERENCES teams(id), name TEXT, is_manager INTEGER, points_balance INTEGER, hired_on DATE);
INSERT INTO people SELECT i, (i-1)%4+1, CASE i WHEN 1 THEN 'Bea Lambert' WHEN 2 THEN 'Rohan Gill' ELSE person() END, i%7=1, whole(0,900), day('2016-01-01','2023-12-31') FROM n LIMIT 44;
CREATE TABLE kudos (id INTEGER PRIMARY KEY, giver_id INTEGER REFERENCES people(id), receiver_id INTEGER REFERENCES people(id), core_value TEXT, points INTEGER, message TEXT, is_public INTEGER, sent_at DATETIME);
INSERT INTO kudos SELECT i, whole(1,38), whole(1,41), pick('Teamwork','Ownership','Curiosity','Craft'), whole(1,20)*5, pick('Thanks for the launch','Great demo','Saved my week','Smooth launch night',NULL), chance(0.8), moment('2024-01-01','2025-06-15') FROM n LIMIT 450;
CREATE TABLE perks (id INTEGER PRIMARY KEY, title TEXT, kind TEXT, vendor TEXT, points_cost INTEGER, cash_cost REAL);
INSERT INTO perks VALUES (1,'Cinema Voucher','voucher','Perkly',150,14),(2,'Hoodie','swag','Inkhouse',400,32),(3,'Coffee Voucher','voucher','Perkly',50,5),(4,'Spa Day','experience','Daysout',1200,110),(5,'Water Bottle','swag','Inkhouse',120,9),(6,'Cooking Class','experience','Daysout',800,70),(7,'Umbrella','swag','Inkhouse',200,16);
CREATE TABLE redemptions (id INTEGER PRIMARY KEY, person_id INTEGER REFERENCES people(id), perk_id INTEGER REFERENCES perks(id), quantity INTEGER, status TEXT, requested_on DATE, fulfilled_on DATE);
INSERT INTO redemptions SELECT i, CASE WHEN i<4 THEN 2 ELSE whole(1,36) END, whole(1,6), pick(1,1,2,3), pick('fulfilled','fulfilled','pending','cancelled'), day('2024-01-10','2025-05-25'), NULL FROM n LIMIT 140;
UPDATE redemptions SET fulfilled_on=date(requested_on,'+'||whole(1,20)||' days') WHERE status='fulfilled';
