-- A record office's collections, boxes, readers and requests.
CREATE TABLE coll (coll_id INTEGER PRIMARY KEY, coll_ttl TEXT, coll_typ TEXT, dpstr_nm TEXT, acc_dt DATE, prnt_coll_id INTEGER REFERENCES coll(coll_id));
INSERT INTO coll SELECT i, nth(i,'Harcourt Estate','Diocese Papers','Harcourt Maps','Harcourt Letters','Tithe Rolls','Canal Company','Workhouse Books','Brewery Ledgers'), nth(i,'Family','Church','Family','Family','Church','Business','Public','Business'), person(), day('1960-01-01','2022-01-01'), CASE WHEN i IN (3,4) THEN 1 WHEN i=5 THEN 2 END FROM n LIMIT 8;
CREATE TABLE strm (strm_id INTEGER PRIMARY KEY, strm_nm TEXT, tmp_c REAL, hmdty_pct REAL, shlf_tot_m INTEGER, shlf_used_m INTEGER);
INSERT INTO strm SELECT i, nth(i,'Basement','Tower','Annexe','Salt Mine'), amount(13,20), amount(38,62), whole(8,12)*100, whole(400,790) FROM n LIMIT 4;
CREATE TABLE doc (doc_id INTEGER PRIMARY KEY, ref_cd TEXT, coll_id INTEGER REFERENCES coll(coll_id), strm_id INTEGER REFERENCES strm(strm_id), fmt_desc TEXT, lang_nm TEXT, crtd_yr INTEGER, pg_cnt INTEGER, cond_desc TEXT, dgtsd_flg INTEGER, rstr_flg INTEGER);
INSERT INTO doc SELECT i, 'DR'||(200+i), whole(1,8), whole(1,4), pick('Deed','Map','Letter','Register','Photograph'), pick('English','English','Latin','French'), CASE WHEN i%12 THEN whole(1480,1960) END, whole(1,400), pick('Good','Fair','Fragile'), chance(.3), chance(.15) FROM n LIMIT 110;
CREATE TABLE rdr (rdr_id INTEGER PRIMARY KEY, rdr_nm TEXT, rsrch_tpc TEXT, ctry_nm TEXT, tkt_exp_dt DATE);
INSERT INTO rdr SELECT i, CASE i WHEN 4 THEN 'Agnes Pell' ELSE person() END, pick('Genealogy','Academic','Legal','House History'), pick('UK','UK','Canada','Australia'), day('2025-01-01','2027-01-01') FROM n LIMIT 35;
CREATE TABLE stf (stf_id INTEGER PRIMARY KEY, stf_nm TEXT, role_desc TEXT);
INSERT INTO stf VALUES (1,'Miles Orr','Archivist'),(2,'Jo Lacey','Assistant'),(3,'Petra Hahn','Conservator'),(4,'Abe Stone','Assistant');
CREATE TABLE rqst (rqst_id INTEGER PRIMARY KEY, doc_id INTEGER REFERENCES doc(doc_id), rdr_id INTEGER REFERENCES rdr(rdr_id), ftch_stf_id INTEGER REFERENCES stf(stf_id), rtn_stf_id INTEGER REFERENCES stf(stf_id), rqst_ts DATETIME, issd_ts DATETIME, cpy_qty INTEGER, cpy_fee REAL);
INSERT INTO rqst SELECT i, whole(1,100), whole(1,32), whole(1,4), whole(1,4), datetime(day('2024-01-01','2025-06-14'),'+'||whole(540,930)||' minutes'), NULL, pick(0,0,whole(1,30)), 0 FROM n LIMIT 180;
UPDATE rqst SET issd_ts=datetime(rqst_ts,'+'||whole(6,70)||' minutes'), cpy_fee=cpy_qty*pick(.5,1.2);
