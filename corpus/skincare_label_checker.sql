-- A site that lists what is in skin care products and what users thought of them.
CREATE TABLE brands (brand_id INTEGER PRIMARY KEY, brand_name TEXT, origin_country TEXT, cruelty_free TEXT, parent_company TEXT);
INSERT INTO brands SELECT i, nth(i,'Dewly','Purelle','Hanok','Verdant','Balmy','Nordskin','Ondine','Sable'), nth(i,'Korea','France','Sweden'), nth(i,'Yes','No','Yes'), nth(i,'Lustra',NULL,'Omnicare',NULL) FROM n LIMIT 8;
CREATE TABLE products (product_id INTEGER PRIMARY KEY, product_name TEXT, brand_id INTEGER REFERENCES brands(brand_id), step TEXT, size_ml INTEGER, price REAL, spf INTEGER, ph REAL, launched_on DATE);
INSERT INTO products SELECT i, nth(i,'Calm','Bright','Aqua','Velvet','Clear','Night','Daily')||' '||nth(i,'Drops','Cloud','Shield','Milk','Mist','Gel'), whole(1,7), pick('cleanser','serum','moisturizer','toner'), pick(30,50,100,200), amount(6,80), pick(0,0,0,30,50), round(amount(3.5,7.5),1), day('2019-01-01','2024-06-01') FROM n LIMIT 42;
CREATE TABLE ingredients (ingredient_id INTEGER PRIMARY KEY, ingredient_name TEXT, purpose TEXT, irritancy INTEGER, is_allergen INTEGER);
INSERT INTO ingredients VALUES (1,'glycerin','hydrating',0,0),(2,'retinol','renewing',4,0),(3,'niacinamide','soothing',1,0),(4,'linalool','scent',3,1),(5,'squalane','hydrating',0,0),(6,'limonene','scent',3,1),(7,'urea','hydrating',2,0),(8,'lanolin','soothing',2,1),(9,'menthol','scent',5,0);
CREATE TABLE product_ingredients (product_id INTEGER REFERENCES products(product_id), ingredient_id INTEGER REFERENCES ingredients(ingredient_id), concentration REAL, PRIMARY KEY(product_id,ingredient_id));
INSERT OR IGNORE INTO product_ingredients SELECT (i-1)%42+1, whole(1,8), amount(0.1,12) FROM n LIMIT 160;
CREATE TABLE members (member_id INTEGER PRIMARY KEY, nickname TEXT, skin_type TEXT, age INTEGER);
INSERT INTO members SELECT i, lower(first_name())||i, pick('dry','oily','sensitive','normal'), whole(18,68) FROM n LIMIT 32;
CREATE TABLE reviews (review_id INTEGER PRIMARY KEY, product_id INTEGER REFERENCES products(product_id), member_id INTEGER REFERENCES members(member_id), rating INTEGER, weeks_used INTEGER, would_rebuy INTEGER, caused_breakout INTEGER, posted_on DATE);
INSERT INTO reviews SELECT i, whole(1,38), whole(1,29), whole(1,5), whole(1,30), chance(0.55), chance(0.15), day('2024-06-01','2025-06-14') FROM n LIMIT 200;
