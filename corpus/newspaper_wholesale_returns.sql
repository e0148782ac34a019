-- A news wholesaler's titles, retailers and daily supplies.
CREATE TABLE pblshr (pub_id INTEGER PRIMARY KEY, pub_nm TEXT, hq_city TEXT);
INSERT INTO pblshr VALUES (1,'Argus Press','London'),(2,'Shire Media','Leeds'),(3,'Hobby House','Bath');
CREATE TABLE ttl (ttl_id INTEGER PRIMARY KEY, ttl_nm TEXT, pub_id INTEGER REFERENCES pblshr(pub_id), freq_cd TEXT, cvr_prc REAL, trd_prc REAL, pg_cnt INTEGER, sor_flg TEXT);
INSERT INTO ttl VALUES (1,'Morning Argus',1,'Daily',1.8,1.4,64,'Y'),(2,'Sunday Argus',1,'Weekly',3.5,2.8,120,'Y'),(3,'Dales Gazette',2,'Weekly',1.5,1.15,48,'Y'),(4,'Evening Star',2,'Daily',.9,.7,32,'Y'),(5,'Knit Now',3,'Monthly',6.5,4.9,100,'N'),(6,'Steam Days',3,'Monthly',5.75,4.3,84,'N'),(7,'Puzzle Time',3,'Weekly',2.2,1.6,52,'Y');
CREATE TABLE rnd (rnd_id INTEGER PRIMARY KEY, rnd_nm TEXT, drvr_nm TEXT, rnd_mi INTEGER);
INSERT INTO rnd VALUES (1,'Moors','Keith Ash',74),(2,'City','Salma Riaz',19),(3,'Valley','Doug Hirst',46);
CREATE TABLE rtlr (rtlr_id INTEGER PRIMARY KEY, shp_nm TEXT, shp_typ TEXT, twn_nm TEXT, rnd_id INTEGER REFERENCES rnd(rnd_id), wk_crrg_chg REAL, hnd_flg TEXT, clsd_dt DATE);
INSERT INTO rtlr SELECT i, nth(i,'Patel','Corner','Bridge','Market','Station')||' '||nth(i,'News','Stores','Kiosk'), nth(i,'Newsagent','Grocer','Kiosk'), pick('Ilkley','Otley','Keighley','Shipley'), whole(1,3), whole(25,65), pick('Y','N'), CASE WHEN i%7=0 THEN day('2025-06-01','2025-06-12') END FROM n LIMIT 15;
CREATE TABLE sply (sply_id INTEGER PRIMARY KEY, rtlr_id INTEGER REFERENCES rtlr(rtlr_id), ttl_id INTEGER REFERENCES ttl(ttl_id), iss_dt DATE, sply_qty INTEGER, rtn_qty INTEGER, shrt_qty INTEGER, inv_amt REAL, crdt_amt REAL, late_flg TEXT);
INSERT INTO sply SELECT i, whole(1,15), whole(1,6), day('2024-06-01','2025-05-31'), whole(15,120), pick(0,whole(1,14),whole(1,14)), pick(0,0,0,0,2), 0, 0, pick('N','N','N','N','Y') FROM n LIMIT 200;
UPDATE sply SET inv_amt=round(sply_qty*(SELECT trd_prc FROM ttl t WHERE t.ttl_id=sply.ttl_id),2), crdt_amt=round(rtn_qty*(SELECT trd_prc FROM ttl t WHERE t.ttl_id=sply.ttl_id),2);
