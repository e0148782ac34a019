-- A heating oil distributor's customers, tanks and drops.
CREATE TABLE fl_prod (prod_cd INTEGER PRIMARY KEY, prod_nm TEXT, buy_ppl REAL, sell_ppl REAL, stk_ltr INTEGER);
INSERT INTO fl_prod VALUES (1,'Kerosene',52,61,84000),(2,'Premium Kerosene',55,66,12000),(3,'Red Diesel',68,77,40000),(4,'Biofuel',118,139,0);
CREATE TABLE fl_cust (cust_cd INTEGER PRIMARY KEY, cust_nm TEXT, vlg_nm TEXT, seg_desc TEXT, auto_tpup_flg TEXT, dog_flg TEXT, bal_amt REAL, gate_cd TEXT, intro_cust_cd INTEGER REFERENCES fl_cust(cust_cd));
INSERT INTO fl_cust SELECT i, CASE i WHEN 1 THEN 'Olive Hext' ELSE person() END, pick('Chagford','Lustleigh','Manaton','Widecombe'), pick('Domestic','Domestic','Farm','Commercial'), pick('Y','N'), pick('Y','N','N'), pick(0,amount(-300,900)), CASE WHEN i%3=1 THEN ''||whole(1000,9999) END, CASE WHEN i%6=0 THEN nth(i/6,1,2) END FROM n LIMIT 50;
CREATE TABLE fl_tank (tank_no INTEGER PRIMARY KEY, cust_cd INTEGER REFERENCES fl_cust(cust_cd), cap_ltr INTEGER, lvl_ltr INTEGER, tank_mtl TEXT, bund_flg TEXT, hose_m INTEGER);
INSERT INTO fl_tank SELECT i, (i-1)%50+1, pick(1200,1800,2500,5000), pick(0,whole(50,1200),whole(50,1200),whole(50,1200),whole(50,1200)), pick('Plastic','Steel'), pick('Y','N'), whole(5,55) FROM n LIMIT 58;
CREATE TABLE fl_drvr (drvr_cd INTEGER PRIMARY KEY, drvr_nm TEXT, tnkr_reg TEXT, adr_exp_dt DATE);
INSERT INTO fl_drvr VALUES (1,'Walt Endacott','WA19OIL','2026-02-01'),(2,'Bex Northmore','WA21OIL','2025-08-15'),(3,'Sid Caunter','WA23OIL','2028-11-30');
CREATE TABLE fl_drop (drop_no INTEGER PRIMARY KEY, cust_cd INTEGER REFERENCES fl_cust(cust_cd), prod_cd INTEGER REFERENCES fl_prod(prod_cd), drvr_cd INTEGER REFERENCES fl_drvr(drvr_cd), ord_dt DATE, dlv_dt DATE, ord_ltr INTEGER, dlv_ltr INTEGER, net_amt REAL, vat_amt REAL, emrg_flg TEXT);
INSERT INTO fl_drop SELECT i, (i-1)%23+1+pick(0,23), whole(1,3), whole(1,3), day('2024-01-01','2025-06-04'), NULL, pick(500,750,1000,2000), 0, 0, 0, pick('N','N','N','N','Y') FROM n LIMIT 190;
UPDATE fl_drop SET dlv_dt=date(ord_dt,'+'||whole(0,10)||' days'), dlv_ltr=ord_ltr-pick(0,0,whole(10,200)), net_amt=round(ord_ltr*amount(.55,.75),2);
UPDATE fl_drop SET vat_amt=round(net_amt*.05,2);
