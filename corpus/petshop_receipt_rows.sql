-- A pet shop chain's till export; a receipt has a row for each product.
CREATE TABLE export (receipt_no TEXT, sale_date TEXT, branch TEXT, customer TEXT, member_since TEXT, town TEXT, pet TEXT, category TEXT, product TEXT, list_price REAL, qty INTEGER, sales REAL, vat REAL, profit REAL, weight_kg REAL, payment TEXT);
CREATE TEMP TABLE o AS SELECT i k, day('2021-01-01','2024-12-30') d, whole(1,29) c, pick('Harbour','Millgate','Westend') b, pick('Card','Card','Cash','Voucher') m FROM n LIMIT 140;
CREATE TEMP TABLE c AS SELECT i c, person() nm, day('2016-01-01','2020-12-01') j, pick('Ludlow','Hereford','Telford','Bewdley') t FROM n LIMIT 29;
CREATE TEMP TABLE l AS SELECT whole(1,140) k, whole(1,10) p, whole(1,6) q FROM n LIMIT 360;
INSERT INTO export SELECT 'R'||(5000+k),d,b,nm,j,t,nth(p,'Dog','Cat','Dog','Cat','Fish','Dog','Bird','Cat','Rabbit','Dog'),nth(p,'Food','Toys','Bedding','Health','Housing'),nth(p,'Lamb Kibble','Feather Wand','Fleece Bed','Flea Drops','Nano Tank','Puppy Chunks','Mirror Bell','Igloo Cushion','Vitamin Paste','Travel Crate'),nth(p,24,5,38,12,65,18,4,29,8,55),q,0,0,0,nth(p,6,0.1,2,0.05,7),m FROM l JOIN o USING(k) JOIN c USING(c) ORDER BY k;
UPDATE export SET sales=round(list_price*qty*pick(1,1,0.9,0.75),2);
UPDATE export SET vat=round(sales*0.2,2), profit=round(sales-qty*list_price*CASE category WHEN 'Housing' THEN 0.97 ELSE 0.6 END,2);
