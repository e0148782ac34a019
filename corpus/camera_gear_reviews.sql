-- A price comparison site for camera gear: makers, categories, products, retailers' offers and reviews.
CREATE TABLE manufacturers (id INTEGER PRIMARY KEY, name TEXT, headquarters TEXT, founded_year INTEGER);
INSERT INTO manufacturers VALUES (1,'Kosei','Tokyo',1937),(2,'Lumar','Wetzlar',1914),(3,'Brightwell','Seattle',2009),(4,'Okano','Tokyo',1961),(5,'Stativo','Milan',1974),(6,'Newlight','Shenzhen',2021);
CREATE TABLE categories (id INTEGER PRIMARY KEY, name TEXT);
INSERT INTO categories VALUES (1,'Cameras'),(2,'Lenses'),(3,'Tripods'),(4,'Flashes');
CREATE TABLE products (id INTEGER PRIMARY KEY, manufacturer_id INTEGER REFERENCES manufacturers(id), category_id INTEGER REFERENCES categories(id), name TEXT, msrp REAL, weight_g INTEGER, weather_sealed INTEGER, released_on DATE, discontinued INTEGER);
INSERT INTO products SELECT i, (i-1)%5+1, (i-1)%4+1, nth((i-1)/4+1,'Atlas','Nova','Terra','Echo','Vista','Orion','Pico','Delta')||' '||nth(i,'Body','Zoom','Legs','Strobe'), whole(8,260)*10, whole(150,2200), chance(0.5), day('2019-01-01','2024-12-01'), chance(0.2) FROM n LIMIT 32;
CREATE TABLE retailers (id INTEGER PRIMARY KEY, name TEXT, country TEXT, return_days INTEGER);
INSERT INTO retailers VALUES (1,'ShutterHub','USA',30),(2,'FotoHaus','Germany',14),(3,'ClickMart','USA',60),(4,'Aperture Direct','UK',28),(5,'Grain Store','UK',7);
CREATE TABLE offers (id INTEGER PRIMARY KEY, product_id INTEGER REFERENCES products(id), retailer_id INTEGER REFERENCES retailers(id), price REAL, shipping_cost REAL, condition TEXT, in_stock INTEGER, clicks INTEGER);
INSERT INTO offers SELECT i, (i-1)%30+1, whole(1,4), 0, pick(0,6,12,25), pick('new','new','used','refurbished'), chance(0.75), whole(0,900) FROM n LIMIT 140;
UPDATE offers SET price=round((SELECT msrp FROM products p WHERE p.id=product_id)*amount(0.6,1.1),2);
CREATE TABLE reviewers (id INTEGER PRIMARY KEY, name TEXT, skill_level TEXT);
INSERT INTO reviewers SELECT i, CASE i WHEN 1 THEN 'Anselm Reed' ELSE person() END, pick('beginner','enthusiast','professional') FROM n LIMIT 35;
CREATE TABLE reviews (id INTEGER PRIMARY KEY, product_id INTEGER REFERENCES products(id), reviewer_id INTEGER REFERENCES reviewers(id), stars INTEGER, summary TEXT, helpful_votes INTEGER, verified_purchase INTEGER, created_at DATE);
INSERT INTO reviews SELECT i, whole(1,28), whole(1,32), pick(1,2,3,4,4,5,5), pick('Great value','Too heavy','Solid build','Broke in a week','Good value but noisy'), whole(0,70), chance(0.7), day('2024-01-01','2025-06-15') FROM n LIMIT 300;
