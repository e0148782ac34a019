-- A plantation selling cut trees to seasonal lots.
CREATE TABLE plantations (plantation_id INTEGER PRIMARY KEY, plantation TEXT, county TEXT, state TEXT, elevation_ft INTEGER);
INSERT INTO plantations VALUES (1,'Blue Ridge','Ashe','North Carolina',3400),(2,'Cascade View','Clackamas','Oregon',900),(3,'North Star','Wexford','Michigan',1300);
CREATE TABLE tree_lines (tree_id INTEGER PRIMARY KEY, species TEXT, grade TEXT, plantation_id INTEGER REFERENCES plantations, height_ft INTEGER, years_grown INTEGER, asking_price REAL, raising_cost REAL, trees_standing INTEGER);
INSERT INTO tree_lines SELECT i, nth(i,'Fraser Fir','Noble Fir','Scotch Pine','Blue Spruce'), nth(i,'Premium','Standard','Economy'), whole(1,3), whole(5,12), whole(6,14), whole(35,110), whole(9,25), nth(i,2200,600,0,4100,150) FROM n LIMIT 12;
CREATE TABLE brokers (broker_id INTEGER PRIMARY KEY, broker_name TEXT, home_state TEXT, lead_broker_id INTEGER REFERENCES brokers, commission_pct REAL);
INSERT INTO brokers VALUES (1,'Noel Pratt','Oregon',NULL,2),(2,'Carol Deane','Michigan',1,4),(3,'Rudy Vance','Texas',1,4.5),(4,'Ivy Cobb','Texas',3,3);
CREATE TABLE lots (lot_id INTEGER PRIMARY KEY, lot_name TEXT, operator TEXT, city TEXT, state TEXT, is_fundraiser INTEGER, first_season INTEGER);
INSERT INTO lots SELECT i, nth(i,'Jolly','Evergreen','Tinsel','Frosty','Yule')||' '||nth(i,'Corner','Acres','Market','Stand'), person(), nth(i,'Dallas','Portland','Tampa'), nth(i,'Texas','Oregon','Florida'), i%4=0, whole(2005,2023) FROM n LIMIT 20;
CREATE TABLE truckloads (load_id INTEGER PRIMARY KEY, lot_id INTEGER REFERENCES lots, broker_id INTEGER REFERENCES brokers, reserved_on DATE, trucked_on DATE, trucking_fee REAL, deposit_paid REAL);
INSERT INTO truckloads SELECT i, whole(1,19), whole(1,4), date(day('2022-06-01','2022-10-15'),'+'||(i%3)||' years'), date(day('2022-11-10','2022-12-10'),'+'||(i%3)||' years'), whole(3,25)*100, pick(0,500,1000) FROM n LIMIT 100;
CREATE TABLE load_trees (load_id INTEGER REFERENCES truckloads, tree_id INTEGER REFERENCES tree_lines, tree_count INTEGER, price_per_tree REAL);
INSERT INTO load_trees SELECT i%100+1, whole(1,11), whole(2,30)*5, whole(30,100) FROM n LIMIT 190;
