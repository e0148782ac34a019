-- A multi-retailer gift card programme; each column carries its table's prefix.
CREATE TABLE gc_merchant (mer_id INTEGER PRIMARY KEY, mer_name TEXT, mer_sector TEXT, mer_city TEXT, mer_comm_pct REAL);
INSERT INTO gc_merchant SELECT i, nth(i,'Page Turner','Bean There','Sole Trader','Glow Spa','Pixel Palace','Thread Count','Crust Pizza','Zen Den'), nth(i,'Books','Dining','Fashion','Wellness','Electronics','Fashion','Dining','Wellness'), nth(i,'Cork','Dublin','Galway'), amount(2,9) FROM n LIMIT 8;
CREATE TABLE gc_buyer (buy_id INTEGER PRIMARY KEY, buy_name TEXT, buy_type TEXT, buy_email TEXT, buy_since DATE);
INSERT INTO gc_buyer SELECT i, CASE i WHEN 1 THEN 'Kestrel Insurance' WHEN 2 THEN 'Orla Finn' ELSE person() END, nth(i,'corporate','consumer','consumer','consumer'), CASE WHEN i%6>0 THEN 'b'||i||'@post.ie' END, day('2020-01-01','2023-12-01') FROM n LIMIT 36;
CREATE TABLE gc_design (dsn_id INTEGER PRIMARY KEY, dsn_title TEXT, dsn_occasion TEXT, dsn_artist TEXT);
INSERT INTO gc_design VALUES (1,'Balloons','Birthday','Mia Roche'),(2,'Snowy Pines','Christmas','Eoin Daly'),(3,'Gold Rings','Wedding','Mia Roche'),(4,'Candles','Birthday','Ruth Keane'),(5,'Robin','Christmas','Ruth Keane'),(6,'Mortarboard','Graduation','Eoin Daly');
CREATE TABLE gc_card (crd_id INTEGER PRIMARY KEY, crd_buy_id INTEGER REFERENCES gc_buyer(buy_id), crd_dsn_id INTEGER REFERENCES gc_design(dsn_id), crd_format TEXT, crd_face_val REAL, crd_bal REAL, crd_status TEXT, crd_issue_dt DATE, crd_exp_dt DATE);
INSERT INTO gc_card SELECT i, (i-1)%32+1-(i>130)*((i-1)%32/2), whole(1,5), pick('plastic','digital'), pick(25,50,75,100,250), 0, pick('active','active','active','blocked','lost'), day('2024-01-01','2025-06-10'), day('2025-07-01','2027-12-31') FROM n LIMIT 200;
UPDATE gc_card SET crd_bal=round(crd_face_val*pick(0,0.1,0.35,0.6,1),2);
CREATE TABLE gc_txn (txn_id INTEGER PRIMARY KEY, txn_crd_id INTEGER REFERENCES gc_card(crd_id), txn_mer_id INTEGER REFERENCES gc_merchant(mer_id), txn_type TEXT, txn_amt REAL, txn_result TEXT, txn_ts DATETIME);
INSERT INTO gc_txn SELECT i, whole(1,175), whole(1,7), pick('redemption','redemption','redemption','reload','refund'), amount(2,90), pick('approved','approved','approved','declined'), moment('2024-02-01','2025-06-15') FROM n LIMIT 520;
