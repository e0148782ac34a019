-- A text message gateway: tenants, API keys, carriers, messages and credit top-ups.
CREATE TABLE t_tenant (tnt_id INTEGER PRIMARY KEY, tnt_nm TEXT, vertical TEXT, tier TEXT, cr_bal REAL, signup_dt DATE);
INSERT INTO t_tenant SELECT i, nth(i,'Quickcab','Medibook','Parcelo','Finwise','Tablemate','Gymly','Shoply','Votely','Petpal','Rentio'), nth(i,'Transport','Health','Transport','Finance','Retail','Health','Retail','Civic','Retail','Finance'), nth(i,'Free','Growth','Scale'), amount(0,900), day('2021-01-01','2024-05-01') FROM n LIMIT 10;
CREATE TABLE t_api_key (key_id INTEGER PRIMARY KEY, tnt_id INTEGER REFERENCES t_tenant(tnt_id), key_lbl TEXT, env TEXT, rate_lim INTEGER, crt_dt DATE, revoked_dt DATE);
INSERT INTO t_api_key SELECT i, (i-1)%9+1, nth(i,'backend','mobile','cron','legacy')||'-'||i, pick('production','production','sandbox'), pick(10,50,100,500), day('2023-01-01','2024-05-01'), CASE WHEN i%5=0 THEN day('2025-01-01','2025-06-01') END FROM n LIMIT 26;
CREATE TABLE t_carrier (car_id INTEGER PRIMARY KEY, car_nm TEXT, ctry TEXT, seg_rate REAL);
INSERT INTO t_carrier VALUES (1,'Telnor','Denmark',0.04),(2,'Movisur','Chile',0.025),(3,'Airlink','Ghana',0.09),(4,'Andes Cell','Chile',0.03),(5,'Kiwitel','New Zealand',0.07),(6,'Polar Mobile','Denmark',0.05);
CREATE TABLE t_msg (msg_id INTEGER PRIMARY KEY, key_id INTEGER REFERENCES t_api_key(key_id), car_id INTEGER REFERENCES t_carrier(car_id), msg_typ TEXT, dlv_sts TEXT, seg_cnt INTEGER, chg_amt REAL, latency_ms INTEGER, err_cd INTEGER, sent_ts DATETIME);
INSERT INTO t_msg SELECT i, whole(1,23), whole(1,5), pick('OTP','Reminder','Promo','Alert'), pick('delivered','delivered','delivered','failed','queued','expired'), whole(1,4), amount(0.03,0.5), whole(90,6000), NULL, moment('2024-06-01','2025-06-15') FROM n LIMIT 600;
UPDATE t_msg SET err_cd=pick(301,404,429,503) WHERE dlv_sts='failed';
CREATE TABLE t_topup (top_id INTEGER PRIMARY KEY, tnt_id INTEGER REFERENCES t_tenant(tnt_id), top_amt REAL, bonus_amt REAL, auto_flg INTEGER, top_dt DATE);
INSERT INTO t_topup SELECT i, whole(1,8), pick(20,50,100,250,500), pick(0,0,5,25), chance(0.4), day('2024-06-01','2025-06-15') FROM n LIMIT 100;
