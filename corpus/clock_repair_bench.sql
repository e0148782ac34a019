-- A clock and watch repairer's customers, repairers, tickets, suppliers and spares.
CREATE TABLE tbl_customer (cust_id INTEGER PRIMARY KEY, cust_name TEXT, county TEXT, phone_no TEXT, is_dealer INTEGER);
INSERT INTO tbl_customer SELECT i, CASE i WHEN 1 THEN 'Percy Gould' WHEN 2 THEN 'Nadia Roth' ELSE person() END, nth(i,'Kent','Sussex','Surrey'), CASE WHEN i%7 THEN '01892 '||whole(200000,899999) END, i%5=0 FROM n LIMIT 60;
CREATE TABLE tbl_repairer (rep_id INTEGER PRIMARY KEY, rep_name TEXT, bench TEXT, salary INTEGER, qualified_year INTEGER, trainer_id INTEGER REFERENCES tbl_repairer(rep_id));
INSERT INTO tbl_repairer VALUES (1,'Otto Brenner','Clocks',47000,1984,NULL),(2,'Sylvie Marchand','Watches',49500,2003,1),(3,'Jonah Peake','Watches',33000,2017,2),(4,'Hattie Cobb','Clocks',28500,2022,1),(5,'Ned Ames','Clocks',19000,NULL,4);
CREATE TABLE tbl_ticket (ticket_no INTEGER PRIMARY KEY, cust_id INTEGER REFERENCES tbl_customer(cust_id), rep_id INTEGER REFERENCES tbl_repairer(rep_id), piece TEXT, brand TEXT, problem TEXT, date_in DATE, date_out DATE, estimate REAL, final_price REAL, under_guarantee INTEGER);
INSERT INTO tbl_ticket SELECT i, CASE WHEN i<7 THEN i%2+1 ELSE whole(1,55) END, whole(1,4), nth(i,'Wristwatch','Mantel Clock','Wristwatch','Pocket Watch','Wall Clock'), nth(i,pick('Omega','Seiko'),'Smiths',pick('Omega','Seiko','Longines'),'Longines','Junghans'), pick('Stopped','Running Slow','Water Damage','Broken Glass'), day('2024-01-02','2025-05-05'), NULL, whole(4,90)*10, NULL, chance(0.15) FROM n LIMIT 240;
UPDATE tbl_ticket SET date_out=date(date_in,'+'||whole(1,40)||' days'), final_price=estimate+pick(0,0,-20,35,90) WHERE ticket_no%9;
CREATE TABLE tbl_supplier (sup_id INTEGER PRIMARY KEY, sup_name TEXT, country TEXT);
INSERT INTO tbl_supplier VALUES (1,'Jura Fournitures','Switzerland'),(2,'Clerkenwell Spares','England'),(3,'Schwarzwald Teile','Germany'),(4,'Nagano Parts','Japan');
CREATE TABLE tbl_spare (spare_id INTEGER PRIMARY KEY, spare_name TEXT, sup_id INTEGER REFERENCES tbl_supplier(sup_id), cost REAL, on_hand INTEGER, reorder_at INTEGER);
INSERT INTO tbl_spare VALUES (1,'Mainspring',1,18,12,10),(2,'Crystal',1,26,4,8),(3,'Pendulum',3,44,3,2),(4,'Crown',2,9,30,10),(5,'Gasket',2,1.5,15,40),(6,'Balance Wheel',1,72,2,3),(7,'Bellows',3,21,6,2);
CREATE TABLE tbl_ticket_spare (ticket_no INTEGER REFERENCES tbl_ticket(ticket_no), spare_id INTEGER REFERENCES tbl_spare(spare_id), qty INTEGER, PRIMARY KEY (ticket_no, spare_id));
INSERT OR IGNORE INTO tbl_ticket_spare SELECT (i-1)%170+1, whole(1,6), whole(1,3) FROM n LIMIT 250;
