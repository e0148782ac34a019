-- A training provider's apprentices, firms and progress reviews.
CREATE TABLE std (std_cd INTEGER PRIMARY KEY, std_ttl TEXT, lvl_no INTEGER, dur_mths INTEGER, fund_amt REAL, sctr_nm TEXT);
INSERT INTO std VALUES (1,'Bricklayer',2,24,13000,'Construction'),(2,'Electrician',3,48,21000,'Construction'),(3,'Commis Chef',2,15,9000,'Hospitality'),(4,'Data Analyst',4,24,15000,'Digital'),(5,'Welder',2,18,11000,'Engineering'),(6,'Network Engineer',4,30,17000,'Digital'),(7,'Farrier',3,48,24000,'Rural');
CREATE TABLE firm (firm_id INTEGER PRIMARY KEY, firm_nm TEXT, twn_nm TEXT, stf_cnt INTEGER, levy_flg TEXT);
INSERT INTO firm SELECT i, nth(i,'Bolton Build','Voltline','The Crown Hotel','Datamill','Weldrite','Northnet','Marsh & Sons','Quay Kitchen'), nth(i,'Wigan','Bury','Oldham'), whole(4,600), nth(i,'Y','N') FROM n LIMIT 8;
CREATE TABLE tutr (tutr_id INTEGER PRIMARY KEY, tutr_nm TEXT, max_case INTEGER);
INSERT INTO tutr VALUES (1,'Gill Heap',30),(2,'Naz Iqbal',25),(3,'Rob Slater',35),(4,'Wendy Cho',15),(5,'Eric Platt',20);
CREATE TABLE lrnr (lrnr_id INTEGER PRIMARY KEY, lrnr_nm TEXT, age_yrs INTEGER, gndr TEXT, std_cd INTEGER REFERENCES std(std_cd), firm_id INTEGER REFERENCES firm(firm_id), coach_id INTEGER REFERENCES tutr(tutr_id), assr_id INTEGER REFERENCES tutr(tutr_id), st_dt DATE, pln_end_dt DATE, act_end_dt DATE, sts_desc TEXT, fnl_grd TEXT, hr_wage REAL, otj_pln_hrs INTEGER, otj_act_hrs INTEGER);
INSERT INTO lrnr SELECT i, CASE i WHEN 2 THEN 'Kyle Nuttall' ELSE person() END, whole(16,34), pick('Male','Female'), whole(1,6), whole(1,7), whole(1,4), whole(2,5), day('2021-09-01','2023-05-01'), NULL, NULL, pick('Continuing','Achieved','Achieved','Withdrawn'), NULL, amount(7.55,14), whole(30,70)*10, whole(100,760) FROM n LIMIT 100;
UPDATE lrnr SET pln_end_dt=date(st_dt,'+22 months');
UPDATE lrnr SET act_end_dt=date(pln_end_dt,whole(-80,90)||' days'), fnl_grd=CASE sts_desc WHEN 'Achieved' THEN pick('Pass','Merit','Distinction') END WHERE sts_desc<>'Continuing';
CREATE TABLE rvw (rvw_id INTEGER PRIMARY KEY, lrnr_id INTEGER REFERENCES lrnr(lrnr_id), rvw_dt DATE, attnd_pct INTEGER, prgrs_pct INTEGER, at_risk_flg TEXT);
INSERT INTO rvw SELECT i, (i-1)%90+1, day('2023-06-01','2025-06-14'), whole(55,100), whole(10,100), pick('N','N','N','Y') FROM n LIMIT 170;
