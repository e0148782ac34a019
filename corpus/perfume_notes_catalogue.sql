-- A catalogue of perfumes, their notes, makers and stockists.
CREATE TABLE house (id INTEGER PRIMARY KEY, name TEXT, country TEXT, founded_year INTEGER, independent TEXT);
INSERT INTO house SELECT i, nth(i,'Maison Verte','Orsini','Alder and Ash','Lumen','Casa Brava','Nuit Claire','Sorrel','Tessaro','Kestrel'), nth(i,'France','Italy','England'), whole(1890,2018), pick('Yes','No') FROM n LIMIT 9;
CREATE TABLE perfumer (id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, nationality TEXT, birth_year INTEGER);
INSERT INTO perfumer SELECT i, first_name(), last_name(), pick('French','Swiss','Spanish'), whole(1945,1992) FROM n LIMIT 14;
CREATE TABLE fragrance (id INTEGER PRIMARY KEY, name TEXT, house_id INTEGER REFERENCES house(id), perfumer_id INTEGER REFERENCES perfumer(id), family TEXT, launch_year INTEGER, volume_ml INTEGER, list_price REAL, longevity_hours INTEGER, score REAL);
INSERT INTO fragrance SELECT i, nth(i,'Velvet','Salt','Midnight','Wild','Pale','Burnt','Blue')||' '||nth(i,'Hour','Veil','Coast','Smoke','Bloom','Rain'), whole(1,8), whole(1,12), pick('floral','woody','citrus','spicy'), whole(1985,2025), pick(30,50,100), whole(40,260), whole(2,14), amount(2,5) FROM n LIMIT 42;
CREATE TABLE note (id INTEGER PRIMARY KEY, name TEXT, is_synthetic INTEGER);
INSERT INTO note SELECT i, nth(i,'rose','vanilla','musk','bergamot','cedar','amber','vetiver','pepper','iris','tar'), i%3=0 FROM n LIMIT 10;
CREATE TABLE fragrance_note (fragrance_id INTEGER REFERENCES fragrance(id), note_id INTEGER REFERENCES note(id), layer TEXT, PRIMARY KEY(fragrance_id,note_id));
INSERT OR IGNORE INTO fragrance_note SELECT whole(1,42), whole(1,9), pick('top','heart','base') FROM n LIMIT 180;
CREATE TABLE retailer (id INTEGER PRIMARY KEY, name TEXT, city TEXT);
INSERT INTO retailer SELECT i, nth(i,'Scentry','Bellamy','The Atomiser','Droplet','Harlow','Mistral'), nth(i,'Paris','London','Milan') FROM n LIMIT 6;
CREATE TABLE listing (retailer_id INTEGER REFERENCES retailer(id), fragrance_id INTEGER REFERENCES fragrance(id), shop_price REAL, in_stock INTEGER, units_sold INTEGER, PRIMARY KEY(retailer_id,fragrance_id));
INSERT OR IGNORE INTO listing SELECT whole(1,6), whole(1,39), amount(35,280), pick(0,whole(1,30),whole(1,30)), whole(0,200) FROM n LIMIT 150;
