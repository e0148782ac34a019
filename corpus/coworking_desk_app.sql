-- A coworking chain's app: hubs, plans, members, rooms, bookings and invoices.
CREATE TABLE hubs (id INTEGER PRIMARY KEY, name TEXT, city TEXT, desks INTEGER, opened_on DATE);
INSERT INTO hubs VALUES (1,'The Foundry','Lisbon',120,'2018-04-01'),(2,'Dockside','Porto',60,'2020-09-01'),(3,'Skyloft','Lisbon',85,'2022-02-14'),(4,'Old Mint','Madrid',140,'2021-06-01'),(5,'Greenhouse','Madrid',40,'2025-06-01');
CREATE TABLE plans (id INTEGER PRIMARY KEY, name TEXT, monthly_price REAL, included_hours INTEGER);
INSERT INTO plans VALUES (1,'Flex',95,2),(2,'Resident',240,8),(3,'Studio',690,20),(4,'Night Owl',60,0);
CREATE TABLE members (id INTEGER PRIMARY KEY, name TEXT, profession TEXT, hub_id INTEGER REFERENCES hubs(id), plan_id INTEGER REFERENCES plans(id), referred_by INTEGER REFERENCES members(id), joined_on DATE, cancelled_on DATE);
INSERT INTO members SELECT i, CASE i WHEN 1 THEN 'Joana Reis' WHEN 2 THEN 'Mateo Cruz' ELSE person() END, pick('designer','developer','lawyer','writer'), whole(1,4), whole(1,3), CASE WHEN i=2 THEN 1 WHEN i>8 AND i%3=0 THEN whole(1,6) END, day('2022-03-01','2024-06-01'), CASE WHEN i%6=0 THEN day('2024-07-01','2025-06-01') END FROM n LIMIT 60;
CREATE TABLE rooms (id INTEGER PRIMARY KEY, hub_id INTEGER REFERENCES hubs(id), name TEXT, capacity INTEGER, hourly_rate REAL, has_screen INTEGER);
INSERT INTO rooms SELECT i, (i-1)%4+1, nth(i,'Oak','Birch','Maple','Cedar','Willow','Aspen','Olive','Cork','Pine','Fig'), pick(2,4,6,10,16), whole(8,45), i%3>0 FROM n LIMIT 10;
CREATE TABLE bookings (id INTEGER PRIMARY KEY, member_id INTEGER REFERENCES members(id), room_id INTEGER REFERENCES rooms(id), starts_at DATETIME, hours INTEGER, attendees INTEGER, status TEXT);
INSERT INTO bookings SELECT i, whole(1,52), whole(1,9), datetime(day('2024-06-01','2025-06-15'),'+'||whole(8,19)||' hours'), whole(1,5), whole(1,9), pick('attended','attended','attended','cancelled','no-show') FROM n LIMIT 420;
CREATE TABLE invoices (id INTEGER PRIMARY KEY, member_id INTEGER REFERENCES members(id), total REAL, issued_on DATE, due_on DATE, paid_on DATE);
INSERT INTO invoices SELECT i, whole(1,60), amount(60,800), day('2024-06-01','2025-06-10'), NULL, NULL FROM n LIMIT 300;
UPDATE invoices SET due_on=date(issued_on,'+14 days'), paid_on=CASE WHEN id%7>0 THEN min('2025-06-15',date(issued_on,'+'||whole(0,25)||' days')) END;
