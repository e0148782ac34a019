-- A sawmill's log purchases, sawing and kiln charges.
CREATE TABLE frst (frst_id INTEGER PRIMARY KEY, frst_nm TEXT, ownr_nm TEXT, area_ha INTEGER, haul_km INTEGER, fsc_flg INTEGER);
INSERT INTO frst VALUES (1,'Glen Dubh','Crown Woods',2400,85,1),(2,'Kielside','Crown Woods',5100,130,1),(3,'Birkshaw','Ann Maxwell',310,18,0),(4,'Craik Moor','Border Timber',1750,42,1),(5,'Pennant Wood','Huw Bevan',95,160,0),(6,'Elder Bank','Ann Maxwell',60,25,0);
CREATE TABLE spc (spc_id INTEGER PRIMARY KEY, spc_nm TEXT, hrdwd_flg INTEGER, dnsty_kgm3 INTEGER, buy_prc_m3 REAL, sell_prc_m3 REAL);
INSERT INTO spc VALUES (1,'Spruce',0,390,62,240),(2,'Larch',0,550,74,330),(3,'Douglas Fir',0,510,88,410),(4,'Oak',1,720,210,1250),(5,'Ash',1,680,120,700),(6,'Beech',1,710,105,560);
CREATE TABLE opr (opr_id INTEGER PRIMARY KEY, opr_nm TEXT, shft_nm TEXT, exp_yrs INTEGER);
INSERT INTO opr SELECT i, nth(i,'Angus Tait','Marta Sik','Rab Muir','Ewa Lenz','Fergus Low'), nth(i,'Days','Backshift'), whole(1,32) FROM n LIMIT 5;
CREATE TABLE log_ld (ld_no INTEGER PRIMARY KEY, frst_id INTEGER REFERENCES frst(frst_id), spc_id INTEGER REFERENCES spc(spc_id), grdr_id INTEGER REFERENCES opr(opr_id), swyr_id INTEGER REFERENCES opr(opr_id), fell_dt DATE, dlvy_dt DATE, log_cnt INTEGER, avg_diam_cm INTEGER, log_vol_m3 REAL, sawn_vol_m3 REAL, pd_amt REAL, rot_flg INTEGER);
INSERT INTO log_ld SELECT i, whole(1,5), pick(1,1,2,3,4,5), whole(1,5), CASE WHEN i%8 THEN whole(1,5) END, day('2024-01-01','2025-05-01'), NULL, whole(20,160), whole(16,65), amount(18,34), NULL, amount(1200,6000), chance(.12) FROM n LIMIT 170;
UPDATE log_ld SET dlvy_dt=date(fell_dt,'+'||whole(3,42)||' days'), sawn_vol_m3=CASE WHEN swyr_id THEN round(log_vol_m3*amount(.45,.65),1) END;
CREATE TABLE kln_chg (chg_no INTEGER PRIMARY KEY, kln_nm TEXT, spc_id INTEGER REFERENCES spc(spc_id), in_dt DATE, out_dt DATE, mc_in_pct INTEGER, mc_out_pct INTEGER, pack_cnt INTEGER, kwh_used INTEGER);
INSERT INTO kln_chg SELECT i, pick('East Kiln','West Kiln','Vacuum'), whole(1,5), day('2024-01-01','2025-05-15'), NULL, whole(35,80), whole(9,22), whole(6,24), whole(20,140)*100 FROM n LIMIT 60;
UPDATE kln_chg SET out_dt=date(in_dt,'+'||whole(3,28)||' days');
