-- Sews flags and sells them to councils, ships and embassies.
CREATE TABLE patron (patron_id INTEGER PRIMARY KEY, patron_name TEXT, patron_type TEXT, city TEXT, flagpoles INTEGER);
INSERT INTO patron SELECT i, nth(i,'Harwich','Medway','Solent','Tamar','Clyde')||' '||nth(i,'Borough','Marina','Hotel'), nth(i,'Council','Harbour','Hospitality'), nth(i,'Dover','Poole','Leith','Truro'), whole(1,20) FROM n LIMIT 15;
CREATE TABLE machinist (machinist_id INTEGER PRIMARY KEY, machinist_name TEXT, city TEXT, overseer_id INTEGER REFERENCES machinist, hourly_pay REAL);
INSERT INTO machinist VALUES (1,'Olive Hem','Poole',NULL,21),(2,'Darek Nowak','Poole',1,16),(3,'Su Lin','Dover',1,17),(4,'Effie Cross','Poole',3,13);
CREATE TABLE cloth (cloth_id INTEGER PRIMARY KEY, cloth_name TEXT, supplier TEXT);
INSERT INTO cloth VALUES (1,'Woven Polyester','Airedale'),(2,'Nylon','Toray Mills'),(3,'Cotton','Airedale');
CREATE TABLE flag (flag_id INTEGER PRIMARY KEY, flag_name TEXT, cloth_id INTEGER REFERENCES cloth, length_cm INTEGER, list_price REAL, make_cost REAL, ready_made INTEGER);
INSERT INTO flag SELECT i, nth(i,'Red Ensign','Saltire','Rainbow','Burgee','Bunting','Chequered','Jolly Roger','Pennant'), nth(i,1,2,3), whole(4,36)*10, amount(20,140), amount(4,15), nth(i,40,8,0,120) FROM n LIMIT 8;
CREATE TABLE commission (commission_id INTEGER PRIMARY KEY, patron_id INTEGER REFERENCES patron, machinist_id INTEGER REFERENCES machinist, ordered_on DATE, postage REAL);
INSERT INTO commission SELECT i, whole(1,14), whole(1,4), day('2023-06-01','2025-06-14'), amount(4,22) FROM n LIMIT 90;
CREATE TABLE commission_flag (commission_id INTEGER REFERENCES commission, flag_id INTEGER REFERENCES flag, qty INTEGER, price_each REAL);
INSERT INTO commission_flag SELECT i%90+1, whole(1,7), whole(1,15), amount(18,130) FROM n LIMIT 160;
