-- A wallet service: holders own purses, move money between them, pay vendors and redeem vouchers.
CREATE TABLE tbl_holder (holder_id INTEGER PRIMARY KEY, given_name TEXT, family_name TEXT, country TEXT, tier TEXT, dob DATE, signup_date DATE, verified_date DATE);
INSERT INTO tbl_holder SELECT i, nth(i,'Noor','Felix','Imani','Joao','Petra','Ravi','Sana'), nth(i,'Aziz','Brandt','Cole','Duarte','Engel','Frost'), pick('Portugal','Austria','Canada','Malaysia'), pick('basic','basic','plus','gold'), day('1958-01-01','2003-01-01'), day('2020-01-01','2021-12-31'), NULL FROM n LIMIT 40;
UPDATE tbl_holder SET verified_date=date(signup_date,'+'||whole(0,60)||' days') WHERE holder_id%6;
CREATE TABLE tbl_purse (purse_id INTEGER PRIMARY KEY, holder_id INTEGER REFERENCES tbl_holder(holder_id), currency TEXT, balance REAL, daily_limit REAL, state TEXT, opened_date DATE);
INSERT INTO tbl_purse SELECT i, CASE WHEN i<=36 THEN i ELSE whole(1,20) END, pick('EUR','EUR','USD','CAD'), amount(0,3000), pick(500,1000,2500), pick('open','open','open','frozen'), day('2021-06-01','2022-05-01') FROM n LIMIT 70;
CREATE TABLE tbl_transfer (transfer_id INTEGER PRIMARY KEY, source_purse_id INTEGER REFERENCES tbl_purse(purse_id), target_purse_id INTEGER REFERENCES tbl_purse(purse_id), amount REAL, fee REAL, outcome TEXT, requested_at DATETIME, settled_at DATETIME);
INSERT INTO tbl_transfer SELECT i, whole(1,60), whole(1,68), amount(5,1200), amount(0,6), pick('settled','settled','settled','declined','reversed'), moment('2022-05-01','2025-04-01'), NULL FROM n LIMIT 320;
UPDATE tbl_transfer SET settled_at=datetime(requested_at,'+'||whole(1,120)||' hours') WHERE outcome='settled';
CREATE TABLE tbl_vendor (vendor_id INTEGER PRIMARY KEY, vendor_name TEXT, category TEXT, country TEXT, onboarded_date DATE);
INSERT INTO tbl_vendor SELECT i, nth(i,'Pingo Mart','RailHop','Cine Lux','Daily Loaf','Zip Cabs','GameNook','FreshCart','AirNomad','Tune Box','Corner Deli'), nth(i,'grocery','travel','entertainment'), pick('Portugal','Austria','Canada'), day('2020-01-01','2021-12-31') FROM n LIMIT 10;
CREATE TABLE tbl_voucher (voucher_id INTEGER PRIMARY KEY, code TEXT, percent_off INTEGER, expiry_date DATE);
INSERT INTO tbl_voucher SELECT i, nth(i,'HELLO5','SPRING10','LOYAL15','FLASH20','BACK5','VIP25','GIFT10','WINTER15'), nth(i,5,10,15,20,5,25,10,15), day('2023-06-01','2025-06-01') FROM n LIMIT 8;
CREATE TABLE tbl_spend (spend_id INTEGER PRIMARY KEY, purse_id INTEGER REFERENCES tbl_purse(purse_id), vendor_id INTEGER REFERENCES tbl_vendor(vendor_id), voucher_id INTEGER REFERENCES tbl_voucher(voucher_id), amount REAL, cashback REAL, channel TEXT, is_refunded INTEGER, spent_at DATETIME);
INSERT INTO tbl_spend SELECT i, whole(1,64), whole(1,9), CASE WHEN chance(0.3) THEN whole(1,6) END, amount(3,260), amount(0,3), pick('online','online','contactless','qr'), chance(0.12), moment('2022-05-01','2025-04-01') FROM n LIMIT 400;
