-- A town bus company's routes, buses, drivers and duties.
CREATE TABLE trmns (trm_cd INTEGER PRIMARY KEY, trm_nm TEXT, zn_no INTEGER, shltr_flg TEXT);
INSERT INTO trmns SELECT i, nth(i,'Town Hall','Hospital','University','Retail Park','Railway Station','Sandy Bay'), nth(i,1,2,3), nth(i,'Y','Y','N','N') FROM n LIMIT 6;
CREATE TABLE rte (rte_id INTEGER PRIMARY KEY, rte_nm TEXT, orig_cd INTEGER REFERENCES trmns(trm_cd), dest_cd INTEGER REFERENCES trmns(trm_cd), len_km REAL, stp_cnt INTEGER, adlt_fr REAL, chld_fr REAL, sbsdy_flg INTEGER);
INSERT INTO rte SELECT i, nth(i,'Red Line','Blue Line','Coaster','Campus Link','Night Owl','Shopper','Green Line','Orbit','Medilink'), nth(i,1,5,1,2), nth(i,2,3,6,3,4,4,6,4,2), amount(4,28), whole(8,44), whole(4,9)*.5, whole(2,4)*.4, i%3=0 FROM n LIMIT 9;
CREATE TABLE bus (flt_no INTEGER PRIMARY KEY, mdl_nm TEXT, fuel_typ TEXT, seat_cnt INTEGER, stnd_cnt INTEGER, blt_yr INTEGER, off_rd_flg INTEGER);
INSERT INTO bus SELECT 100+i, pick('Enviro','Citaro','Streetlite','Solo'), pick('Diesel','Electric','Hybrid'), whole(25,75), whole(8,35), whole(2008,2024), chance(.2) FROM n LIMIT 30;
CREATE TABLE drvr (bdg_no INTEGER PRIMARY KEY, frst_nm TEXT, lst_nm TEXT, lic_exp_dt DATE, pnlty_pts INTEGER, mntr_bdg_no INTEGER REFERENCES drvr(bdg_no));
INSERT INTO drvr SELECT i, nth(i,'Alf','Bina','Cyril','Dawn','Ezra','Fay','Glen','Hilda','Imran','Joy','Kurt','Lola'), last_name(), day('2025-07-01','2029-01-01'), nth(i,0,3,0,6,0), CASE WHEN i>3 THEN i%3+1 END FROM n LIMIT 12;
CREATE TABLE dty (dty_id INTEGER PRIMARY KEY, dty_dt DATE, rte_id INTEGER REFERENCES rte(rte_id), flt_no INTEGER REFERENCES bus(flt_no), bdg_no INTEGER REFERENCES drvr(bdg_no), pax_cnt INTEGER, csh_amt REAL, crd_amt REAL, dly_min INTEGER, brkdn_flg INTEGER);
INSERT INTO dty SELECT i, day('2024-06-01','2025-06-15'), whole(1,9), whole(101,127), whole(1,11), whole(40,620), amount(10,220), amount(60,900), pick(0,0,whole(1,45)), chance(.08) FROM n LIMIT 200;
