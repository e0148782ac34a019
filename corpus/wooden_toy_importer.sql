-- An importer of toys that sells to independent shops.
CREATE TABLE toy (id INTEGER PRIMARY KEY, name TEXT, range_id INTEGER REFERENCES toy_range(id), factory_id INTEGER REFERENCES factory(id), rrp REAL, trade_price REAL, stock INTEGER, incoming INTEGER, min_age INTEGER, discontinued INTEGER);
INSERT INTO toy SELECT i, nth((i+7)/8,'Rainbow','Jungle','Little','Giant')||' '||nth(i,'Blocks','Train','Doll','Jigsaw','Drum','Kite','Bear','Abacus'), (i-1)%8+1, whole(1,8), amount(25,60), amount(6,24), pick(0,25,80,140,310), pick(0,0,120,240), pick(1,3,3,5,8), chance(.2) FROM n LIMIT 32;
CREATE TABLE toy_range (id INTEGER PRIMARY KEY, name TEXT);
INSERT INTO toy_range SELECT i, nth(i,'Construction','Vehicles','Dolls','Puzzles','Music','Outdoor','Plush','Learning') FROM n LIMIT 8;
CREATE TABLE factory (id INTEGER PRIMARY KEY, name TEXT, country TEXT, city TEXT, last_audit DATE);
INSERT INTO factory SELECT i, nth(i,'Yunhe Craft','Lanna Wood','Erzholz','Bali Kayu','Pinetop','Siam Play','Spielwerk','Java Joy'), nth(i,'China','Thailand','Germany','Indonesia'), nth(i,'Lishui','Trang','Seiffen','Solo'), day('2018-01-01','2021-12-01') FROM n LIMIT 8;
CREATE TABLE salesperson (id INTEGER PRIMARY KEY, name TEXT, country TEXT, city TEXT, born DATE, hired DATE, line_manager_id INTEGER REFERENCES salesperson(id));
INSERT INTO salesperson SELECT i, nth(i,'Anke Visser','Bram Claes','Celine Roy','Dirk Maas','Eva Kuhn','Femke Bos','Gil Petit','Hans Roth'), nth(i,'Netherlands','Belgium','France','Germany'), nth(i,'Utrecht','Ghent','Lille','Bonn'), day('1960-01-01','1996-01-01'), (2016+i%4)||'-0'||i||'-01', CASE WHEN i>4 THEN 2 WHEN i>1 THEN 1 END FROM n LIMIT 8;
CREATE TABLE retailer (id INTEGER PRIMARY KEY, name TEXT, kind TEXT, country TEXT, city TEXT, registered DATE, salesperson_id INTEGER REFERENCES salesperson(id));
INSERT INTO retailer SELECT i, nth(i,'Happy','Tiny','Magic','Merry','Clever','Lucky')||' '||nth((i+5)/6,'Fox','Owl','Acorn','Otter','Panda','Robin'), pick('Toy Shop','Bookshop','Museum Shop'), nth(i,'Netherlands','Belgium','France','Germany','Austria'), nth(i,'Utrecht','Ghent','Lille','Bonn','Graz'), day('2016-01-01','2019-12-31'), whole(1,7) FROM n LIMIT 36;
CREATE TABLE sale (id INTEGER PRIMARY KEY, retailer_id INTEGER REFERENCES retailer(id), sold_on DATE, status TEXT, postage REAL, parcel_kg REAL);
INSERT INTO sale SELECT i, whole(1,33), day('2018-01-01','2021-12-20'), pick('Delivered','Delivered','Delivered','Packing','On Hold'), amount(6,50), amount(2,60) FROM n LIMIT 150;
CREATE TABLE sale_item (id INTEGER PRIMARY KEY, sale_id INTEGER REFERENCES sale(id), toy_id INTEGER REFERENCES toy(id), price REAL, units INTEGER);
INSERT INTO sale_item SELECT i, CASE WHEN i<=150 THEN i ELSE whole(1,150) END, whole(1,29), amount(6,24), whole(1,8)*3 FROM n LIMIT 390;
CREATE TABLE toy_return (id INTEGER PRIMARY KEY, sale_item_id INTEGER REFERENCES sale_item(id), returned_on DATE, units INTEGER, reason TEXT);
INSERT INTO toy_return SELECT l.id/11, l.id, date(s.sold_on,'+14 days'), whole(1,3), pick('Chipped','Wrong Item','Missing Piece') FROM sale_item l JOIN sale s ON s.id=l.sale_id WHERE l.id%11=0;
