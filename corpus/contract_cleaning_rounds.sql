-- A cleaning company: clients' premises, cleaners, the visits they make and the services charged on each.
CREATE TABLE client (id INTEGER PRIMARY KEY, name TEXT, kind TEXT, signed_up TEXT, cancelled_on TEXT);
INSERT INTO client VALUES (1,'Bright Smiles Dental','medical','2021-03-01',NULL),(2,'Hexagon Software','office','2020-07-15',NULL),(3,'Little Acorns Nursery','school','2022-09-01',NULL),(4,'The Crown Inn','hospitality','2021-11-20','2025-05-31'),(5,'Mrs Pemberton','domestic','2023-01-09',NULL),(6,'Lark Accountants','office','2022-04-04',NULL),(7,'Dr Fenwick','domestic','2022-06-13','2025-06-06'),(8,'Seaview Lodges','hospitality','2023-02-01',NULL),(9,'Orbit Media','office','2025-06-10',NULL);
CREATE TABLE premises (id INTEGER PRIMARY KEY, client_id INTEGER REFERENCES client(id), address TEXT, district TEXT, floor_sqm INTEGER, keys_held INTEGER);
INSERT INTO premises SELECT i, 1+i%8, (i*3)||' '||nth(i,'Marine Parade','Queens Road','North Street'), pick('Hove','Kemptown','Portslade','Hanover'), whole(60,1400), chance(0.6) FROM n LIMIT 22;
CREATE TABLE cleaner (id INTEGER PRIMARY KEY, name TEXT, team_leader_id INTEGER REFERENCES cleaner(id), pay_per_hour REAL, drives INTEGER, hired TEXT);
INSERT INTO cleaner VALUES (1,'Agata Wrona',NULL,16,1,'2019-02-04'),(2,'Joy Mbeki',NULL,15.5,1,'2020-05-18'),(3,'Rui Costa',1,12.8,1,'2021-08-02'),(4,'Tina Webb',1,12.4,0,'2022-01-10'),(5,'Ionut Pop',2,13,0,'2022-10-24'),(6,'Marisol Vega',2,12.6,1,'2023-03-06'),(7,'Kyle Dean',1,12.21,0,'2025-06-09');
CREATE TABLE service (id INTEGER PRIMARY KEY, name TEXT, standard_price REAL, specialist INTEGER);
INSERT INTO service VALUES (1,'General Clean',22,0),(2,'Windows',6,0),(3,'Carpet Shampoo',35,1),(4,'Oven Clean',55,1),(5,'Washroom Refill',9,0),(6,'Floor Polish',40,1),(7,'Graffiti Removal',90,1);
CREATE TABLE visit (id INTEGER PRIMARY KEY, premises_id INTEGER REFERENCES premises(id), cleaner_id INTEGER REFERENCES cleaner(id), booked_for TEXT, arrived TEXT, finished TEXT, travel_charge REAL, rating INTEGER);
INSERT INTO visit SELECT i, whole(1,20), whole(1,6), t, datetime(t,whole(-15,20)||' minutes'), datetime(t,'+'||whole(60,260)||' minutes'), pick(0,4,7.5,12), pick(5,5,4,4,3,2,1,NULL) FROM (SELECT i, datetime(day('2023-04-01','2025-06-01'),'+'||whole(5,19)||' hours') t FROM n LIMIT 330 OFFSET 0);
CREATE TABLE visit_service (id INTEGER PRIMARY KEY, visit_id INTEGER REFERENCES visit(id), service_id INTEGER REFERENCES service(id), units INTEGER, price_each REAL);
INSERT INTO visit_service SELECT i, 1+i%330, whole(1,6), whole(1,6), 0 FROM n LIMIT 590;
UPDATE visit_service SET price_each=pick(1,1,0.9,1.25)*(SELECT standard_price FROM service s WHERE s.id=service_id);
CREATE VIEW visit_total AS SELECT visit_id, SUM(units*price_each) total FROM visit_service GROUP BY visit_id;
