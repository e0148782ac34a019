-- An aircraft maintenance hangar's work packs and parts.
CREATE TABLE optr (optr_id INTEGER PRIMARY KEY, optr_nm TEXT, optr_ctry TEXT, optr_typ TEXT);
INSERT INTO optr VALUES (1,'Skyhop','Ireland','Airline'),(2,'Polar Cargo Link','Iceland','Freight'),(3,'Azure Jets','Malta','Charter'),(4,'Isle Air','Ireland','Airline'),(5,'Finlease','Luxembourg','Lessor'),(6,'Aercredit','Ireland','Lessor');
CREATE TABLE acft (acft_id INTEGER PRIMARY KEY, tail_no TEXT, mdl_nm TEXT, optr_id INTEGER REFERENCES optr(optr_id), ownr_id INTEGER REFERENCES optr(optr_id), mfd_yr INTEGER, flt_hrs INTEGER, ldg_cnt INTEGER, aog_flg TEXT);
INSERT INTO acft SELECT i, 'EI'||(400+i), pick('A320','ATR72','B737','E190'), (i-1)%4+1, pick((i-1)%4+1,5,6), whole(1998,2022), whole(30,600)*100, whole(20,400)*100, CASE WHEN i%6=0 THEN 'Y' ELSE 'N' END FROM n LIMIT 30;
CREATE TABLE engr (engr_id INTEGER PRIMARY KEY, engr_nm TEXT, skl_desc TEXT, lic_flg TEXT, lic_exp_dt DATE);
INSERT INTO engr SELECT i, nth(i,'Aoife Nolan','Bruno Sa','Cian Tighe','Dagny Holm','Emeka Obi','Fran Lacey'), nth(i,'Airframe','Avionics','Engines'), CASE WHEN i<5 THEN 'Y' ELSE 'N' END, CASE WHEN i<5 THEN day('2025-08-01','2029-01-01') END FROM n LIMIT 6;
CREATE TABLE wrk_pk (wp_no INTEGER PRIMARY KEY, acft_id INTEGER REFERENCES acft(acft_id), chk_typ TEXT, bay_nm TEXT, lead_engr_id INTEGER REFERENCES engr(engr_id), cert_engr_id INTEGER REFERENCES engr(engr_id), in_dt DATE, prom_dt DATE, rls_dt DATE, qtd_hrs INTEGER, bkd_hrs INTEGER, dfct_fnd INTEGER, dfct_dfrd INTEGER, inv_amt REAL);
INSERT INTO wrk_pk SELECT i, (i-1)%27+1, pick('Line','Heavy','Repaint','Bird Strike'), pick('North','South','Paint Shop'), whole(1,6), whole(1,4), day('2023-06-01','2025-05-10'), NULL, NULL, whole(4,90)*10, whole(40,980), whole(3,30), pick(0,0,1,3), whole(8,240)*1000 FROM n LIMIT 100;
UPDATE wrk_pk SET prom_dt=date(in_dt,'+18 days'), rls_dt=CASE WHEN wp_no%14 THEN date(in_dt,'+'||whole(3,30)||' days') END;
CREATE TABLE prt_use (use_id INTEGER PRIMARY KEY, wp_no INTEGER REFERENCES wrk_pk(wp_no), prt_desc TEXT, qty INTEGER, ext_cst REAL, new_flg TEXT);
INSERT INTO prt_use SELECT i, whole(1,100), pick('Brake Unit','Main Tyre','Nose Tyre','Fuel Pump','Windscreen','Fan Blade'), whole(1,4), whole(4,300)*100, pick('Y','N') FROM n LIMIT 180;
