-- A sportswear web shop. No stored total; the discount is a percentage.
CREATE TABLE wh_warehouses (wh_id INTEGER PRIMARY KEY, wh_name TEXT, province TEXT);
INSERT INTO wh_warehouses SELECT i, nth(i,'Brampton','Laval','Surrey'), nth(i,'Ontario','Quebec','British Columbia') FROM n WHERE i<=3;
CREATE TABLE cat_products (prod_id INTEGER PRIMARY KEY, title TEXT, department TEXT, label TEXT, msrp REAL, landed_cost REAL, stock_qty INTEGER, reorder_qty INTEGER);
INSERT INTO cat_products SELECT i, nth((i+3)/4,'Tempo','Trail','Storm','Glide','Peak','Sprint','Ultra')||' '||nth(i,'Shoe','Sock','Vest','Cap'), nth(i,'Shoes','Socks','Tops','Hats'), nth(i,'Stryde','Norda','Kestrel'), amount(60,130), amount(20,50), whole(0,120), whole(10,40) FROM n WHERE i<=28;
CREATE TABLE crm_members (member_id INTEGER PRIMARY KEY, given_name TEXT, family_name TEXT, gender TEXT, province TEXT, birth_date DATE, registered DATE);
INSERT INTO crm_members SELECT i, first_name(), last_name(), pick('Female','Male'), nth(i,'Ontario','Quebec','Alberta','Manitoba'), day('1960-01-01','2002-01-01'), day('2018-01-01','2019-12-31') FROM n WHERE i<=60;
CREATE TABLE mkt_promos (promo_id INTEGER PRIMARY KEY, promo_code TEXT, budget REAL);
INSERT INTO mkt_promos SELECT i, nth(i,'SPRING','MARATHON','WELCOME','FROST','RELAY'), 100*whole(5,30) FROM n WHERE i<=5;
CREATE TABLE web_checkouts (checkout_id INTEGER PRIMARY KEY, member_id INTEGER REFERENCES crm_members(member_id), wh_id INTEGER REFERENCES wh_warehouses(wh_id), promo_id INTEGER REFERENCES mkt_promos(promo_id), checkout_date DATE, pay_method TEXT, shipping_fee REAL);
INSERT INTO web_checkouts SELECT i, whole(1,54), whole(1,3), CASE WHEN chance(0.4) THEN whole(1,4) END, day('2020-01-01','2022-12-31'), pick('Card','Card','Wallet','Voucher'), amount(0,15) FROM n WHERE i<=180;
CREATE TABLE web_checkout_items (item_id INTEGER PRIMARY KEY, checkout_id INTEGER REFERENCES web_checkouts(checkout_id), prod_id INTEGER REFERENCES cat_products(prod_id), qty INTEGER, unit_price REAL, discount_percent INTEGER);
INSERT INTO web_checkout_items SELECT i, CASE WHEN i<=180 THEN i ELSE whole(1,180) END, whole(1,23), whole(1,3), amount(40,120), pick(0,0,10,20,30) FROM n WHERE i<=370;
CREATE TABLE web_returns (return_id INTEGER PRIMARY KEY, checkout_id INTEGER REFERENCES web_checkouts(checkout_id), reason TEXT, refund REAL);
INSERT INTO web_returns SELECT i, whole(1,180), pick('Too small','Too big','Faulty'), amount(25,40) FROM n WHERE i<=32;
