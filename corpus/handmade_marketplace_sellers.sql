-- A marketplace for handmade goods: makers' shops, listings, buyers, purchases and payouts.
CREATE TABLE shops (shop_key INTEGER PRIMARY KEY, shop_title TEXT, owner_name TEXT, based_in TEXT, opened DATE, star_seller TEXT);
INSERT INTO shops VALUES (1,'Kiln and Kettle','Orla Finn','Ireland','2019-04-02','Yes'),(2,'Silver Wren','Maja Holm','Sweden','2020-09-18','Yes'),(3,'Knotty Goods','Rui Matos','Portugal','2021-01-25','No'),(4,'Paper Lantern Press','Emi Sato','Canada','2022-06-07','No'),(5,'Oak and Awl','Hal Brooks','Canada','2018-11-30','Yes'),(6,'Wick Works','Dana Levi','Ireland','2023-02-14','No'),(7,'Felt Forest','Ines Roca','Portugal','2025-05-20','No');
CREATE TABLE listings (listing_key INTEGER PRIMARY KEY, shop_key INTEGER REFERENCES shops(shop_key), title TEXT, craft TEXT, asking_price REAL, favourites INTEGER, page_views INTEGER, made_to_order INTEGER);
INSERT INTO listings SELECT i, (i-1)%6+1, nth(i,'Small','Large','Vintage Style','Personalised','Minimal')||' '||nth(i,'Mug','Ring','Wall Hanging','Art Print','Wallet','Candle'), nth(i,'ceramics','jewellery','textiles','paper','leather','candles'), whole(9,95), whole(0,800), whole(900,20000), chance(0.3) FROM n LIMIT 30;
CREATE TABLE buyers (buyer_key INTEGER PRIMARY KEY, username TEXT, country TEXT, registered DATE);
INSERT INTO buyers SELECT i, lower(first_name())||'_'||i, pick('Canada','Ireland','Germany','Japan','Sweden'), day('2021-01-01','2023-12-01') FROM n LIMIT 70;
CREATE TABLE purchases (purchase_key INTEGER PRIMARY KEY, listing_key INTEGER REFERENCES listings(listing_key), buyer_key INTEGER REFERENCES buyers(buyer_key), bought_on DATE, dispatched_on DATE, units INTEGER, price_each REAL, postage REAL, platform_fee REAL, is_gift INTEGER, rating INTEGER);
INSERT INTO purchases SELECT i, whole(1,27), whole(1,64), day('2023-12-01','2025-06-14'), NULL, pick(1,1,1,2,2,4), 0, pick(0,3.5,6,12), 0, chance(0.3), pick(NULL,NULL,2,3,4,5,5,5) FROM n LIMIT 480;
UPDATE purchases SET price_each=(SELECT asking_price FROM listings l WHERE l.listing_key=purchases.listing_key)-pick(0,0,2), dispatched_on=CASE WHEN chance(0.95) THEN min('2025-06-15',date(bought_on,'+'||whole(0,12)||' days')) END;
UPDATE purchases SET platform_fee=round(units*price_each*0.065+0.2,2);
CREATE TABLE payouts (payout_key INTEGER PRIMARY KEY, shop_key INTEGER REFERENCES shops(shop_key), sent_on DATE, payout_amount REAL, outcome TEXT);
INSERT INTO payouts SELECT i, whole(1,6), day('2024-01-01','2025-06-15'), amount(60,750), pick('completed','completed','completed','held','bounced') FROM n LIMIT 100;
