-- A patent attorneys' docket of filings and renewals.
CREATE TABLE applcnt (app_id INTEGER PRIMARY KEY, app_nm TEXT, app_sz TEXT, home_ctry TEXT);
INSERT INTO applcnt SELECT i, nth(i,'Voltaic Labs','Kestrel Pharma','Marrow Bio','Torque Works','Lumen Optics','Delft Labs','Quill Robotics','Sable Foods'), nth(i,'Startup','Large','University'), nth(i,'UK','Germany','USA','Sweden') FROM n LIMIT 8;
CREATE TABLE atty (atty_id INTEGER PRIMARY KEY, atty_nm TEXT, ptnr_flg TEXT, hr_rt INTEGER, qual_yr INTEGER);
INSERT INTO atty VALUES (1,'Helen Voss','Y',480,1998),(2,'Arjun Nair','Y',440,2005),(3,'Clara Wynn','N',310,2016),(4,'Piet Claes','N',260,2021),(5,'Sofia Marin','N',290,2019);
CREATE TABLE pat (pat_id INTEGER PRIMARY KEY, inv_ttl TEXT, invntr_nm TEXT, app_id INTEGER REFERENCES applcnt(app_id), drft_atty_id INTEGER REFERENCES atty(atty_id), supv_atty_id INTEGER REFERENCES atty(atty_id), prnt_pat_id INTEGER REFERENCES pat(pat_id), tech_fld TEXT, file_ctry TEXT, file_dt DATE, grnt_dt DATE, stat_cd TEXT, clm_cnt INTEGER, cite_cnt INTEGER, oppsd_flg TEXT);
INSERT INTO pat SELECT i, nth(i,'Folding','Cooled','Wireless','Porous','Modular','Sealed','Tunable','Woven','Optical')||' '||nth(i,'Valve','Battery','Sensor','Stent','Lens','Gripper','Filter','Coating','Antenna','Pump'), person(), whole(1,7), whole(2,5), whole(1,2), CASE WHEN i%10=0 THEN i-9 END, pick('Medical','Energy','Electronics','Mechanical'), pick('UK','USA','China','Japan'), day('2015-01-01','2022-01-01'), NULL, pick('Granted','Granted','Pending','Refused','Withdrawn'), whole(4,40), pick(0,whole(1,60)), pick('N','N','N','Y') FROM n LIMIT 90;
UPDATE pat SET grnt_dt=date(file_dt,'+'||whole(400,1200)||' days') WHERE stat_cd='Granted';
CREATE TABLE rnwl (rnwl_id INTEGER PRIMARY KEY, pat_id INTEGER REFERENCES pat(pat_id), due_dt DATE, pd_dt DATE, offcl_fee REAL, svc_fee REAL);
INSERT INTO rnwl SELECT i, whole(1,85), day('2023-01-01','2025-12-31'), NULL, whole(7,90)*10, pick(80,120,150) FROM n LIMIT 150;
UPDATE rnwl SET pd_dt=date(due_dt,whole(-30,9)||' days') WHERE due_dt<'2025-06-01' AND rnwl_id%10>0;
