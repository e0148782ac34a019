-- A housing association's homes, tenancies and repairs.
CREATE TABLE hs_est (est_ref INTEGER PRIMARY KEY, est_nm TEXT, boro_nm TEXT, hsg_offcr_nm TEXT);
INSERT INTO hs_est VALUES (1,'Alder Court','Eastham','Pat Neville'),(2,'Bevan House','Eastham','Yusuf Kaya'),(3,'Cobden Fields','Westley','Pat Neville'),(4,'Drake Towers','Westley','Lorna Gee'),(5,'Elm Green','Norbury','Lorna Gee');
CREATE TABLE hs_prop (prop_ref INTEGER PRIMARY KEY, est_ref INTEGER REFERENCES hs_est(est_ref), addr_ln1 TEXT, dwl_typ TEXT, bedrm_no INTEGER, flr_lvl INTEGER, wk_rent REAL, wk_svc_chg REAL, void_ind TEXT, adptd_ind TEXT, gas_chk_dt DATE);
INSERT INTO hs_prop SELECT i, whole(1,5), i||' '||nth(i,'Attlee Way','Mill Walk','Rowan Close'), pick('Flat','Flat','House','Bungalow'), whole(1,4), whole(0,9), amount(85,175), amount(3,22), CASE WHEN i>62 THEN 'Y' ELSE 'N' END, pick('Y','N','N','N'), day('2024-03-01','2025-06-01') FROM n LIMIT 70;
CREATE TABLE hs_tnt (tnt_ref INTEGER PRIMARY KEY, prop_ref INTEGER REFERENCES hs_prop(prop_ref), tnt_nm TEXT, tncy_st_dt DATE, hhld_sz INTEGER, arrs_amt REAL, hb_ind TEXT);
INSERT INTO hs_tnt SELECT i, i, CASE i WHEN 8 THEN 'Doris Clay' ELSE person() END, day('1995-01-01','2024-01-01'), whole(1,6), pick(0,0,amount(20,2400)), pick('Y','N') FROM n LIMIT 62;
CREATE TABLE hs_cntr (cntr_ref INTEGER PRIMARY KEY, cntr_nm TEXT, callout_chg REAL, apprvd_ind TEXT);
INSERT INTO hs_cntr VALUES (1,'Fixit Direct',45,'Y'),(2,'Warmflow',70,'Y'),(3,'Sparks Ltd',60,'Y'),(4,'Ace Roofing',85,'N'),(5,'Keyline',55,'N');
CREATE TABLE hs_rpr (rpr_no INTEGER PRIMARY KEY, prop_ref INTEGER REFERENCES hs_prop(prop_ref), cntr_ref INTEGER REFERENCES hs_cntr(cntr_ref), flt_desc TEXT, prty_cd TEXT, rptd_dt DATE, tgt_dt DATE, cmpl_dt DATE, est_cst REAL, act_cst REAL, sat_scr INTEGER);
INSERT INTO hs_rpr SELECT i, whole(1,66), whole(1,4), pick('Boiler','Damp','Leak','Broken Window','Wiring'), pick('Emergency','Urgent','Routine','Routine'), day('2024-01-01','2025-05-20'), NULL, NULL, whole(2,30)*25, amount(40,900), pick(NULL,1,2,3,4,5,5) FROM n LIMIT 190;
UPDATE hs_rpr SET tgt_dt=date(rptd_dt,'+14 days'), cmpl_dt=CASE WHEN rpr_no%9 THEN date(rptd_dt,'+'||whole(1,24)||' days') END;
