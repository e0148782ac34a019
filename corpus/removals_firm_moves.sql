-- A removals firm's old booking system, with abbreviated names.
CREATE TABLE twn (twn_id INTEGER PRIMARY KEY, twn_nm TEXT, cnty_nm TEXT);
INSERT INTO twn SELECT i, nth(i,'Exeter','Taunton','Truro','Plymouth','Yeovil','Falmouth','Barnstaple'), nth(i,'Devon','Somerset','Cornwall') FROM n LIMIT 7;
CREATE TABLE cust (cust_id INTEGER PRIMARY KEY, cust_nm TEXT, cust_typ TEXT, tel_no TEXT, ref_src TEXT);
INSERT INTO cust SELECT i, person(), pick('Household','Household','Business','Student'), pick(NULL,'07700 9'||whole(10000,99999),'07701 9'||whole(10000,99999)), pick('Google','Friend','Leaflet','Estate Agent') FROM n LIMIT 70;
CREATE TABLE emp (emp_id INTEGER PRIMARY KEY, emp_nm TEXT, hire_dt DATE, hrly_rt REAL, hgv_lic_flg TEXT, mgr_id INTEGER REFERENCES emp(emp_id));
INSERT INTO emp SELECT i, nth(i,'Ron Tapley','Gail Moss','Derek Shaw','Ali Noor','Pete Lund','Kerry Dunn','Josh Vine','Bev Cole'), day('2012-01-01','2025-01-01'), amount(12,24), nth(i,'Y','N','Y'), CASE WHEN i>2 THEN 1+i%2 END FROM n LIMIT 8;
CREATE TABLE veh (veh_id INTEGER PRIMARY KEY, reg_no TEXT, mk_nm TEXT, cap_m3 INTEGER, odo_mi INTEGER, tail_lft_flg INTEGER);
INSERT INTO veh SELECT i, 'WK'||(60+i)||' RMV', nth(i,'Iveco','DAF','Ford'), nth(i,20,45,12,35), whole(20000,210000), i%2 FROM n LIMIT 7;
CREATE TABLE mv_job (job_no INTEGER PRIMARY KEY, cust_id INTEGER REFERENCES cust(cust_id), frm_twn_id INTEGER REFERENCES twn(twn_id), to_twn_id INTEGER REFERENCES twn(twn_id), srvyr_id INTEGER REFERENCES emp(emp_id), drvr_id INTEGER REFERENCES emp(emp_id), veh_id INTEGER REFERENCES veh(veh_id), bkd_dt DATE, mv_dt DATE, qte_amt REAL, inv_amt REAL, box_qty INTEGER, dmg_qty INTEGER, pck_flg INTEGER, pd_flg INTEGER);
INSERT INTO mv_job SELECT i, whole(1,64), whole(1,7), whole(1,7), whole(1,4), whole(3,7), whole(1,6), day('2024-01-01','2025-05-15'), NULL, whole(6,50)*50, 0, whole(10,160), pick(0,0,0,1,3), chance(.4), chance(.8) FROM n LIMIT 190;
UPDATE mv_job SET mv_dt=date(bkd_dt,'+'||whole(3,30)||' days'), inv_amt=qte_amt+pick(0,0,120,-50,300);
