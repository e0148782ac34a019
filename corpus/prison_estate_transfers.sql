-- A prison service's establishments, prisoners, transfers and visits.
CREATE TABLE estab (estab_id INTEGER PRIMARY KEY, estab_nm TEXT, sec_lvl TEXT, rgn_nm TEXT, bed_cap INTEGER, cur_pop INTEGER, pvt_flg INTEGER, ann_bdgt REAL, ann_spnd REAL);
INSERT INTO estab SELECT i, nth(i,'Blackmoor','Stonebridge','Eastwold','Fairlea','Crowhurst','Kelderby','Northcote'), nth(i,'High','Medium','Open'), nth(i,'North','South'), whole(30,70)*10, whole(300,720), i%3=2, whole(90,200)*100000, whole(90,200)*100000 FROM n LIMIT 7;
CREATE TABLE offcr (offcr_id INTEGER PRIMARY KEY, offcr_nm TEXT, grd TEXT, estab_id INTEGER REFERENCES estab(estab_id), svc_yrs INTEGER);
INSERT INTO offcr SELECT i, CASE i WHEN 2 THEN 'Ruth Calder' ELSE person() END, pick('Officer','Officer','Senior','Governor'), whole(1,7), whole(1,30) FROM n LIMIT 16;
CREATE TABLE prsnr (prsnr_id INTEGER PRIMARY KEY, prsnr_nm TEXT, dob DATE, offnc_desc TEXT, sent_mths INTEGER, adm_dt DATE, rel_dt DATE, estab_id INTEGER REFERENCES estab(estab_id), keywrkr_id INTEGER REFERENCES offcr(offcr_id), prev_conv_cnt INTEGER, parole_elig_flg TEXT);
INSERT INTO prsnr SELECT i, CASE i WHEN 5 THEN 'Len Sykes' ELSE person() END, day('1955-01-01','2003-01-01'), pick('Burglary','Fraud','Assault','Arson','Robbery'), whole(2,24)*6, day('2019-01-01','2024-01-01'), day('2025-07-01','2033-01-01'), whole(1,7), CASE WHEN i%11 THEN whole(1,14) END, pick(0,0,1,2,5,8), pick('Y','N') FROM n LIMIT 90;
CREATE TABLE xfer (xfer_id INTEGER PRIMARY KEY, prsnr_id INTEGER REFERENCES prsnr(prsnr_id), frm_estab_id INTEGER REFERENCES estab(estab_id), to_estab_id INTEGER REFERENCES estab(estab_id), xfer_dt DATE, rsn_desc TEXT, escrt_cst REAL);
INSERT INTO xfer SELECT i, whole(1,70), whole(1,7), 0, day('2024-01-02','2025-06-10'), pick('Overcrowding','Court','Medical','Discipline'), amount(150,1400) FROM n LIMIT 120;
UPDATE xfer SET to_estab_id=(frm_estab_id+whole(0,5))%7+1;
CREATE TABLE vst (vst_id INTEGER PRIMARY KEY, prsnr_id INTEGER REFERENCES prsnr(prsnr_id), vstr_nm TEXT, rltn TEXT, vst_dt DATE, dur_min INTEGER);
INSERT INTO vst SELECT i, CASE WHEN i<4 THEN 5 ELSE whole(1,80) END, person(), pick('Spouse','Parent','Solicitor','Friend'), day('2024-06-01','2025-06-14'), whole(2,12)*10 FROM n LIMIT 160;
