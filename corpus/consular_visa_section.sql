-- A foreign ministry's visa applications.
CREATE TABLE lk_post (post_id INTEGER PRIMARY KEY, post_city TEXT, post_rgn TEXT, cntr_cnt INTEGER, hub_post_id INTEGER REFERENCES lk_post(post_id));
INSERT INTO lk_post VALUES (1,'Nairobi','Africa',8,NULL),(2,'Accra','Africa',3,1),(3,'Delhi','Asia',14,NULL),(4,'Dhaka','Asia',5,3),(5,'Manila','Asia',6,3),(6,'Lima','Americas',2,NULL);
CREATE TABLE lk_visa (visa_id INTEGER PRIMARY KEY, visa_desc TEXT, fee_amt REAL, max_stay_dys INTEGER, work_alwd_yn TEXT, multi_ent_yn TEXT);
INSERT INTO lk_visa VALUES (1,'Tourist',90,90,'N','N'),(2,'Student',350,730,'Y','Y'),(3,'Skilled Worker',620,1095,'Y','Y'),(4,'Transit',35,2,'N','N'),(5,'Family',900,900,'Y','Y'),(6,'Diplomatic',0,365,'N','Y');
CREATE TABLE offcrs (off_id INTEGER PRIMARY KEY, off_nm TEXT, off_grd TEXT, post_id INTEGER REFERENCES lk_post(post_id));
INSERT INTO offcrs SELECT i, nth(i,'Nora Blake','Ivan Petrov','Grace Amoah','Tim Sayer','Leila Aziz','Paul Renner','Joy Tan','Hal Berg'), nth(i,'Consul','Caseworker','Caseworker'), (i-1)%6+1 FROM n LIMIT 8;
CREATE TABLE applcnts (apl_id INTEGER PRIMARY KEY, gvn_nm TEXT, fam_nm TEXT, natlty TEXT, brth_dt DATE, occ_desc TEXT, ppt_exp_dt DATE, prev_rfsl_cnt INTEGER);
INSERT INTO applcnts SELECT i, first_name(), last_name(), pick('Kenyan','Indian','Ghanaian','Filipino','Peruvian'), day('1955-01-01','2005-01-01'), pick('Nurse','Engineer','Trader','Teacher',NULL), day('2025-07-01','2034-01-01'), pick(0,0,0,1,2) FROM n LIMIT 110;
CREATE TABLE visa_appl (case_no INTEGER PRIMARY KEY, apl_id INTEGER REFERENCES applcnts(apl_id), visa_id INTEGER REFERENCES lk_visa(visa_id), post_id INTEGER REFERENCES lk_post(post_id), intvw_off_id INTEGER REFERENCES offcrs(off_id), dcsn_off_id INTEGER REFERENCES offcrs(off_id), sbmt_dt DATE, dcsn_dt DATE, outcm TEXT, dys_rqstd INTEGER, dys_grntd INTEGER, pd_amt REAL, prty_yn TEXT);
INSERT INTO visa_appl SELECT i, whole(1,110), whole(1,5), whole(1,6), pick(NULL,whole(1,8)), whole(1,7), day('2024-01-01','2025-05-10'), NULL, pick('Issued','Issued','Issued','Refused','Pending'), pick(14,30,90,365), 0, whole(1,20)*45, pick('Y','N','N') FROM n LIMIT 190;
UPDATE visa_appl SET dcsn_dt=CASE WHEN outcm<>'Pending' THEN date(sbmt_dt,'+'||whole(2,35)||' days') END, dcsn_off_id=CASE WHEN outcm<>'Pending' THEN dcsn_off_id END, dys_grntd=CASE WHEN outcm='Issued' THEN dys_rqstd-pick(0,0,7) END;
