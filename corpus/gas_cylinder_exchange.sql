-- An industrial gas supplier's cylinders, depots and movements.
CREATE TABLE dpt (dpt_cd INTEGER PRIMARY KEY, dpt_nm TEXT, mgr_nm TEXT, fill_plnt_flg INTEGER);
INSERT INTO dpt VALUES (1,'Widnes','Carol Hume',1),(2,'Derby','Sunil Bhat',0),(3,'Swansea','Rhys Owen',1),(4,'Perth','Ailsa Roy',0),(5,'Ipswich','Greg Nunn',0);
CREATE TABLE gas (gas_cd INTEGER PRIMARY KEY, gas_nm TEXT, flam_flg INTEGER, med_flg INTEGER, rfl_prc REAL, mth_rent REAL);
INSERT INTO gas VALUES (1,'Oxygen',0,1,28,7),(2,'Acetylene',1,0,96,11),(3,'Argon',0,0,64,9),(4,'Helium',0,0,210,14),(5,'Propane',1,0,42,3),(6,'Nitrous Oxide',0,1,88,12),(7,'Hydrogen',1,0,120,13);
CREATE TABLE cus (cus_no INTEGER PRIMARY KEY, cus_nm TEXT, trd_desc TEXT, pst_cd TEXT, dpst_amt REAL, opn_dt DATE, cls_dt DATE);
INSERT INTO cus SELECT i, nth(i,'Arc','Bell','Crown','Dean','Excel')||' '||nth(i,'Welding','Dental','Balloons','Garage'), nth(i,'Fabrication','Healthcare','Events','Motor'), pick('WA','DE','SA')||whole(1,20), pick(0,100,250), day('2012-01-01','2023-12-01'), CASE WHEN i%7=0 THEN day('2024-06-01','2025-05-01') END FROM n LIMIT 20;
CREATE TABLE cyl (ser_no INTEGER PRIMARY KEY, gas_cd INTEGER REFERENCES gas(gas_cd), dpt_cd INTEGER REFERENCES dpt(dpt_cd), cus_no INTEGER REFERENCES cus(cus_no), sz_ltr INTEGER, prs_bar INTEGER, mfg_dt DATE, nxt_tst_dt DATE, sts TEXT);
INSERT INTO cyl SELECT 5000+i, whole(1,6), whole(1,5), CASE WHEN i%3 THEN whole(1,18) END, pick(5,10,20,50), pick(137,200,230,300), day('1998-01-01','2023-01-01'), day('2025-01-01','2031-01-01'), CASE WHEN i%3 THEN 'On Hire' ELSE pick('Full','Empty','Condemned') END FROM n LIMIT 160;
CREATE TABLE trnk (trnk_no INTEGER PRIMARY KEY, snd_dpt_cd INTEGER REFERENCES dpt(dpt_cd), rcv_dpt_cd INTEGER REFERENCES dpt(dpt_cd), gas_cd INTEGER REFERENCES gas(gas_cd), snd_dt DATE, rcv_dt DATE, snd_qty INTEGER, rcv_qty INTEGER, frt_cst REAL);
INSERT INTO trnk SELECT i, whole(1,5), 0, whole(1,6), day('2024-01-01','2025-06-10'), NULL, whole(10,120), 0, amount(90,700) FROM n LIMIT 110;
UPDATE trnk SET rcv_dpt_cd=(snd_dpt_cd+whole(0,3))%5+1, rcv_dt=date(snd_dt,'+'||whole(1,4)||' days'), rcv_qty=snd_qty-pick(0,0,0,1,3);
