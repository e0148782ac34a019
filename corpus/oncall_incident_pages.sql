-- Services, engineers, incidents and follow-up actions of an on-call rota, with abbreviated names.
CREATE TABLE eng (eng_id INTEGER PRIMARY KEY, eng_nm TEXT, sqd TEXT, tz TEXT, lvl TEXT);
INSERT INTO eng VALUES (1,'Anya Petrov','Core','CET','senior'),(2,'Josh Miller','Core','PST','junior'),(3,'Wei Lin','Edge','SGT','staff'),(4,'Fatima Noor','Edge','CET','senior'),(5,'Leo Costa','Data','EST','junior'),(6,'Greta Holm','Data','CET','staff'),(7,'Ravi Iyer','Core','EST','junior');
CREATE TABLE svc (svc_id INTEGER PRIMARY KEY, svc_nm TEXT, tier INTEGER, slo_pct REAL, dep_on_id INTEGER REFERENCES svc, cust_facing INTEGER);
INSERT INTO svc VALUES (1,'postgres-main',1,99.99,NULL,0),(2,'auth',1,99.95,1,1),(3,'checkout',1,99.95,2,1),(4,'search-api',2,99.9,1,1),(5,'mailer',3,99.0,2,0),(6,'image-cdn',2,99.9,NULL,1),(7,'reporting',3,99.5,1,0),(8,'feature-flags',2,99.9,NULL,0);
CREATE TABLE inc (inc_id INTEGER PRIMARY KEY, svc_id INTEGER REFERENCES svc, sev TEXT, root_cse TEXT, opn_ts DATETIME, ack_ts DATETIME, rslv_ts DATETIME, ack_by INTEGER REFERENCES eng, rslv_by INTEGER REFERENCES eng, usr_affct INTEGER, pg_cnt INTEGER, esc_flg INTEGER);
INSERT INTO inc SELECT i, whole(1,7), pick('SEV1','SEV2','SEV2','SEV3','SEV3','SEV3'), pick('bad deploy','bad deploy','config change','capacity','expired certificate','third party',NULL), moment('2023-07-01','2025-06-14'), NULL, NULL, whole(1,6), NULL, pick(0,whole(10,900),whole(500,40000)), whole(1,9), chance(0.2) FROM n LIMIT 360;
UPDATE inc SET ack_ts=datetime(opn_ts,'+'||whole(20,1500)||' seconds');
UPDATE inc SET rslv_ts=datetime(ack_ts,'+'||whole(5,600)||' minutes'), rslv_by=pick(ack_by,whole(1,6)) WHERE chance(0.95);
CREATE TABLE act_itm (act_id INTEGER PRIMARY KEY, inc_id INTEGER REFERENCES inc, asgn_to INTEGER REFERENCES eng, act_dsc TEXT, due_dt DATE, done_flg INTEGER, est_hrs REAL);
INSERT INTO act_itm SELECT i, whole(1,360), whole(1,7), pick('add alert','update runbook','add rollback test','raise limits','automate renewal'), day('2025-01-01','2025-09-01'), chance(0.6), pick(1,2,4,8,16) FROM n LIMIT 150;
