-- A public interpreting service's linguists and bookings.
CREATE TABLE lang (lang_id INTEGER PRIMARY KEY, lang_nm TEXT, rare_flg INTEGER, hr_chg REAL);
INSERT INTO lang VALUES (1,'English',0,30),(2,'Polish',0,32),(3,'Arabic',0,36),(4,'Tigrinya',1,55),(5,'Urdu',0,32),(6,'Pashto',1,48),(7,'Wolof',1,60);
CREATE TABLE intrp (intrp_id INTEGER PRIMARY KEY, intrp_nm TEXT, ntv_lang_id INTEGER REFERENCES lang(lang_id), scnd_lang_id INTEGER REFERENCES lang(lang_id), gndr_cd TEXT, base_twn TEXT, crt_accr_flg INTEGER, vet_exp_dt DATE, hr_pay REAL);
INSERT INTO intrp SELECT i, CASE i WHEN 2 THEN 'Samira Odeh' ELSE person() END, nth(i,2,3,4,5,6), pick(1,1,3,5), pick('Female','Male'), pick('Coventry','Rugby','Nuneaton'), chance(.4), day('2025-01-01','2028-01-01'), whole(18,34) FROM n LIMIT 24;
CREATE TABLE org (org_id INTEGER PRIMARY KEY, org_nm TEXT, org_typ TEXT, ann_bdgt REAL, po_reqd_flg INTEGER);
INSERT INTO org VALUES (1,'City Hospital','Health',40000,1),(2,'Family Court','Justice',18000,1),(3,'Hillfields Surgery','Health',2500,0),(4,'Housing Office','Council',9000,0),(5,'Central Police','Justice',22000,1),(6,'Job Centre','Welfare',4000,0);
CREATE TABLE asgn (asgn_id INTEGER PRIMARY KEY, org_id INTEGER REFERENCES org(org_id), lang_id INTEGER REFERENCES lang(lang_id), intrp_id INTEGER REFERENCES intrp(intrp_id), rqstr_nm TEXT, md_desc TEXT, bkd_on DATE, appt_on DATE, bkd_mins INTEGER, usd_mins INTEGER, chg_amt REAL, exp_amt REAL, sts_desc TEXT, fdbk_scr INTEGER);
INSERT INTO asgn SELECT i, whole(1,5), whole(2,6), NULL, pick('Joan Hirst','Mark Obi','Lynne Soper','Raj Dhillon'), pick('Face to Face','Telephone','Video'), day('2024-01-01','2025-05-25'), NULL, pick(30,60,90,120), whole(10,140), amount(20,190), pick(0,amount(3,35)), pick('Completed','Completed','Completed','Cancelled','Unfilled'), pick(NULL,2,3,4,5,5) FROM n LIMIT 200;
UPDATE asgn SET appt_on=date(bkd_on,'+'||whole(0,20)||' days'), intrp_id=CASE WHEN sts_desc<>'Unfilled' THEN lang_id-1+5*whole(0,3) END;
