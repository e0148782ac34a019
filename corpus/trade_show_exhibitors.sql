-- An exhibition organiser: shows, halls, exhibitors, their stands, hired extras and seminars.
CREATE TABLE shows (id INTEGER PRIMARY KEY, title TEXT, city TEXT, opens DATE, closes DATE, registered INTEGER, attended INTEGER, venue_cost REAL);
INSERT INTO shows VALUES (1,'PackTech 2023','Birmingham','2023-03-07','2023-03-09',9200,6100,140000),(2,'Garden Trade Live','Harrogate','2023-09-12','2023-09-13',4100,3300,52000),(3,'PackTech 2024','Birmingham','2024-03-05','2024-03-08',11000,7900,165000),(4,'Pet Expo','Telford','2024-10-01','2024-10-02',5600,3100,48000),(5,'Coffee Fair','London','2025-04-10','2025-04-13',15000,12400,210000),(6,'Toy Preview','London','2025-11-18','2025-11-20',900,NULL,120000);
CREATE TABLE reps (id INTEGER PRIMARY KEY, name TEXT, target REAL);
INSERT INTO reps VALUES (1,'Gemma Royle',400000),(2,'Olly Prentice',300000),(3,'Farah Siddiqui',900000),(4,'Lewis Cobb',150000);
CREATE TABLE exhibitors (id INTEGER PRIMARY KEY, company TEXT, country TEXT, employees INTEGER, website TEXT, rep_id INTEGER REFERENCES reps(id));
INSERT INTO exhibitors SELECT i, nth(i,'Acorn','Boxwell','Nordic','Zenith','Lumo','Harbour','Kestrel')||' '||nth(i,'Labels','Machinery','Imports','Brands','Supplies','Group'), pick('UK','UK','UK','Italy','China','Poland'), whole(3,600), CASE WHEN chance(0.8) THEN 'www.firm'||i||'.example' END, whole(1,3) FROM n LIMIT 42;
CREATE TABLE stands (id INTEGER PRIMARY KEY, show_id INTEGER REFERENCES shows(id), exhibitor_id INTEGER REFERENCES exhibitors(id), hall TEXT, build TEXT, is_corner INTEGER, sqm INTEGER, list_rate_sqm REAL, rate_sqm REAL, signed_on DATE, leads_scanned INTEGER);
INSERT INTO stands SELECT i, 1+i%5, 1+i%39, pick('North Hall','South Hall','Atrium'), pick('shell scheme','shell scheme','space only'), chance(0.3), pick(6,9,12,18,36,72), pick(280,320,390), 0, NULL, pick(0,whole(5,120),whole(20,480),whole(20,480)) FROM n LIMIT 190;
UPDATE stands SET rate_sqm=list_rate_sqm-pick(0,0,20,60), signed_on=date((SELECT opens FROM shows WHERE shows.id=show_id),'-'||whole(5,330)||' days');
CREATE TABLE stand_extras (id INTEGER PRIMARY KEY, stand_id INTEGER REFERENCES stands(id), item TEXT, quantity INTEGER, price REAL);
INSERT INTO stand_extras SELECT i, whole(1,190), nth(i,'spotlight','power socket','stool','fridge','screen'), whole(1,6), nth(i,38,110,22,95,260) FROM n LIMIT 360;
CREATE TABLE seminars (id INTEGER PRIMARY KEY, show_id INTEGER REFERENCES shows(id), topic TEXT, speaker TEXT, minutes INTEGER, seats INTEGER, audience INTEGER);
INSERT INTO seminars SELECT i, 1+i%5, pick('Selling online','Export basics','Going plastic free','Pricing for profit','Online reviews'), pick('Dr Helen Marsh','Kwame Asante','Lucy Finch','Piers Dalby'), pick(20,30,45,60), pick(60,100,150), whole(15,130) FROM n LIMIT 50;
