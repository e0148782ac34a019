-- A fibre provider's street cabinets, packages, lines, engineers' visits and speed tests.
CREATE TABLE cab (cab_ref TEXT PRIMARY KEY, cab_village TEXT, cab_ports INTEGER, cab_homes_passed INTEGER, cab_build_cost REAL, cab_live_dt DATE);
INSERT INTO cab VALUES ('C1','Upper Slade',32,140,61000,'2022-04-01'),('C2','Upper Slade',48,210,74000,'2022-06-15'),('C3','Netherby',24,95,88000,'2022-09-01'),('C4','Thorpe Cross',64,330,69500,'2022-11-20'),('C5','Wick St Mary',32,120,93000,'2022-12-05'),('C6','Oxley',48,180,79000,'2025-06-01');
CREATE TABLE pkg (pkg_id INTEGER PRIMARY KEY, pkg_name TEXT, pkg_down_mbps INTEGER, pkg_up_mbps INTEGER, pkg_price REAL, pkg_term_mths INTEGER);
INSERT INTO pkg VALUES (1,'Starter',50,10,24,12),(2,'Family',150,30,32,18),(3,'Streamer',500,75,42,24),(4,'Gigabit',900,900,58,24),(5,'Office Pro',1000,1000,120,36);
CREATE TABLE line (ln_id INTEGER PRIMARY KEY, ln_customer TEXT, ln_cab_ref TEXT REFERENCES cab, ln_pkg_id INTEGER REFERENCES pkg, ln_ordered_dt DATE, ln_promised_dt DATE, ln_active_dt DATE, ln_ceased_dt DATE, ln_monthly_paid REAL, ln_setup_fee REAL, ln_sold_via TEXT);
INSERT INTO line SELECT i, CASE i WHEN 1 THEN 'Agnes Whitby' WHEN 2 THEN 'Colin Rudd' ELSE person() END, 'C'||whole(1,5), whole(1,4), CASE WHEN i<3 THEN '2023-03-06' ELSE day('2023-01-01','2025-05-01') END, NULL, NULL, NULL, 0, pick(0,0,49,99), pick('doorstep','website','website','phone','referral') FROM n LIMIT 160;
UPDATE line SET ln_promised_dt=date(ln_ordered_dt,'+21 days'), ln_active_dt=CASE WHEN ln_id<=148 THEN date(ln_ordered_dt,'+'||whole(6,40)||' days') END, ln_monthly_paid=(SELECT pkg_price FROM pkg WHERE pkg_id=ln_pkg_id)-pick(0,0,4,8);
UPDATE line SET ln_ceased_dt=date(ln_active_dt,'+'||whole(60,360)||' days') WHERE ln_id>2 AND ln_active_dt<'2024-06-01' AND chance(0.22);
CREATE TABLE visit (vs_id INTEGER PRIMARY KEY, vs_ln_id INTEGER REFERENCES line, vs_engineer TEXT, vs_purpose TEXT, vs_arrived DATETIME, vs_left DATETIME, vs_cable_m INTEGER, vs_outcome TEXT);
INSERT INTO visit SELECT i, (i-1)%140+1, pick('Gareth','Shona','Imran','Becky'), CASE WHEN i<=140 THEN 'install' ELSE pick('repair','repair','router swap') END, datetime(day('2023-02-01','2025-06-14'),'+'||whole(480,1020)||' minutes'), NULL, pick(0,whole(5,180)), pick('completed','completed','completed','no access','blocked duct') FROM n LIMIT 250;
UPDATE visit SET vs_left=datetime(vs_arrived,'+'||whole(10,260)||' minutes');
CREATE TABLE speedtest (st_id INTEGER PRIMARY KEY, st_ln_id INTEGER REFERENCES line, st_at DATETIME, st_down_mbps REAL, st_up_mbps REAL, st_ping_ms INTEGER);
INSERT INTO speedtest SELECT i, (i-1)%125+1, moment('2025-01-01','2025-06-15'), 0, 0, whole(3,48) FROM n LIMIT 400;
UPDATE speedtest SET st_down_mbps=round(amount(0.3,1.05)*(SELECT pkg_down_mbps FROM line JOIN pkg ON pkg_id=ln_pkg_id WHERE ln_id=st_ln_id),1), st_up_mbps=round(amount(0.5,1.02)*(SELECT pkg_up_mbps FROM line JOIN pkg ON pkg_id=ln_pkg_id WHERE ln_id=st_ln_id),1);
