-- An audio web shop with no costs and no stored total. Sales have a billing country.
CREATE TABLE brand (id INTEGER PRIMARY KEY, name TEXT, country TEXT);
INSERT INTO brand SELECT i, nth(i,'Sonora','Kanto','Velora','Brix','Halden','Otomi'), nth(i,'Japan','Germany','USA') FROM n WHERE i<=6;
CREATE TABLE category (id INTEGER PRIMARY KEY, name TEXT);
INSERT INTO category SELECT i, nth(i,'Headphones','Speakers','Turntables','Amplifiers') FROM n WHERE i<=4;
CREATE TABLE article (id INTEGER PRIMARY KEY, name TEXT, brand_id INTEGER REFERENCES brand(id), category_id INTEGER REFERENCES category(id), price REAL, quantity_in_stock INTEGER, weight_g INTEGER, launched_on DATE);
INSERT INTO article SELECT i, nth(i,'Aria','Boom','Spin','Drive')||' '||(100*((i+3)/4)), CASE WHEN i=30 THEN 6 ELSE 1+i%5 END, 1+(i-1)%4, amount(80,600), whole(0,50), whole(200,9000), day('2017-01-01','2020-12-01') FROM n WHERE i<=30;
CREATE TABLE account (id INTEGER PRIMARY KEY, full_name TEXT, email TEXT, tier TEXT, created_on DATE, referred_by INTEGER REFERENCES account(id));
INSERT INTO account SELECT i, CASE WHEN i=7 THEN 'Petra Lind' ELSE person() END, 'user'||i||'@example.com', nth(i,'Basic','Plus','Basic','Pro'), day('2018-01-01','2020-12-30'), CASE WHEN i>10 THEN 4+i%6 WHEN i>2 THEN 1 END FROM n WHERE i<=60;
CREATE TABLE sale_line (id INTEGER PRIMARY KEY, sale_id INTEGER REFERENCES sale(id), article_id INTEGER REFERENCES article(id), price REAL, quantity INTEGER);
CREATE TABLE sale (id INTEGER PRIMARY KEY, account_id INTEGER REFERENCES account(id), shipper_id INTEGER REFERENCES shipper(id), placed_on DATE, promised_on DATE, delivered_on DATE, billing_country TEXT, shipping_cost REAL);
CREATE TABLE shipper (id INTEGER PRIMARY KEY, name TEXT, country TEXT);
INSERT INTO shipper SELECT i, nth(i,'Zipline','Parcelo','Redvan'), nth(i,'Germany','Poland') FROM n WHERE i<=3;
INSERT INTO sale SELECT i, whole(1,54), whole(1,3), day('2021-01-01','2023-12-31'), NULL, NULL, pick('Germany','Poland','Italy','Austria'), amount(4,25) FROM n WHERE i<=180;
UPDATE sale SET promised_on=date(placed_on,'+5 days'), delivered_on=date(placed_on,'+'||whole(1,8)||' days');
INSERT INTO sale_line SELECT i, CASE WHEN i<=180 THEN i ELSE whole(1,180) END, whole(1,24), amount(70,550), whole(1,3) FROM n WHERE i<=350;
CREATE TABLE review (id INTEGER PRIMARY KEY, article_id INTEGER REFERENCES article(id), account_id INTEGER REFERENCES account(id), stars INTEGER, posted_on DATE);
INSERT INTO review SELECT i, whole(1,19), whole(1,45), whole(1,5), day('2021-02-01','2023-12-31') FROM n WHERE i<=60;
