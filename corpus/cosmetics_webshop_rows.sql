-- A cosmetics webshop's export, with price and quantity but no amount.
CREATE TABLE data (OrderRef TEXT, Sku TEXT, ItemName TEXT, Brand TEXT, BrandCountry TEXT, Range TEXT, RRP REAL, UnitPrice REAL, Quantity INTEGER, SizeMl INTEGER, OrderedOn TEXT, DispatchedOn TEXT, BuyerId INTEGER, BuyerName TEXT, BirthDate TEXT, Country TEXT, Channel TEXT);
CREATE TEMP TABLE o AS SELECT i k, day('2019-01-01','2022-12-20') d, whole(1,36) c, pick('Website','App','Instagram') ch, whole(0,7) w FROM n LIMIT 150;
CREATE TEMP TABLE c AS SELECT i c, person() nm, day('1960-01-01','2001-12-01') j, pick('France','Spain','Italy','Belgium','Portugal') t FROM n LIMIT 36;
CREATE TEMP TABLE l AS SELECT whole(1,150) k, whole(1,12) p FROM n LIMIT 370;
INSERT INTO data SELECT 'W'||(700+k),'SK'||(10+p),nth(p,'Rose Serum','Matte Lipstick','Argan Shampoo','Amber Mist','Night Cream','Lash Mascara','Curl Balm','Fig Cologne','Clay Mask','Silk Primer','Scalp Tonic','Neroli Oil'),nth(p,'Lumea','Oriel','Hanbit'),nth(p,'France','Italy','Korea'),nth(p,'Skincare','Makeup','Haircare','Fragrance'),nth(p,42,16,12,55,36,19,14,68,21,27,23,48),0,whole(1,5),nth(p,30,5,250,100),d,date(d,'+'||w||' days'),c,nm,j,t,ch FROM l JOIN o USING(k) JOIN c USING(c) ORDER BY k;
UPDATE data SET UnitPrice=round(RRP*pick(1,0.95,0.8),2);
