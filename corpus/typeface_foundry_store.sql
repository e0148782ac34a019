-- A shop for typefaces: foundries, designers, supported scripts and licences sold.
CREATE TABLE foundries (id INTEGER PRIMARY KEY, foundry_name TEXT, country TEXT, royalty_rate REAL);
INSERT INTO foundries SELECT i, nth(i,'Kernwerk','Ligature','Inktrap','Baseline','Swash','Counterform','Pica'), nth(i,'Germany','Argentina','Netherlands'), pick(0.4,0.5,0.7) FROM n LIMIT 7;
CREATE TABLE typefaces (id INTEGER PRIMARY KEY, family_name TEXT, foundry_id INTEGER REFERENCES foundries(id), classification TEXT, style_count INTEGER, glyph_count INTEGER, base_price REAL, is_variable INTEGER, released_on DATE);
INSERT INTO typefaces SELECT i, nth(i,'Arbor','Brisa','Calder','Dorset','Elan','Ferro','Gale','Halden','Isla')||' '||nth(i,'Text','Display','Pro','Neue'), whole(1,6), pick('serif','grotesque','monospace','handwritten'), whole(1,18), whole(220,2400), whole(19,300), chance(0.4), day('2015-01-01','2024-01-01') FROM n LIMIT 36;
CREATE TABLE designers (id INTEGER PRIMARY KEY, designer_name TEXT, city TEXT);
INSERT INTO designers SELECT i, CASE i WHEN 1 THEN 'Joost Brand' ELSE person() END, pick('Berlin','Rosario','Utrecht') FROM n LIMIT 16;
CREATE TABLE typeface_designers (typeface_id INTEGER REFERENCES typefaces(id), designer_id INTEGER REFERENCES designers(id), PRIMARY KEY(typeface_id,designer_id));
INSERT OR IGNORE INTO typeface_designers SELECT (i-1)%36+1, CASE i WHEN 1 THEN 1 ELSE whole(1,14) END FROM n LIMIT 80;
CREATE TABLE scripts (id INTEGER PRIMARY KEY, script_name TEXT, direction TEXT);
INSERT INTO scripts VALUES (1,'Latin','ltr'),(2,'Greek','ltr'),(3,'Cyrillic','ltr'),(4,'Arabic','rtl'),(5,'Hebrew','rtl'),(6,'Thai','ltr');
CREATE TABLE typeface_scripts (typeface_id INTEGER REFERENCES typefaces(id), script_id INTEGER REFERENCES scripts(id), PRIMARY KEY(typeface_id,script_id));
INSERT OR IGNORE INTO typeface_scripts SELECT (i-1)%36+1, CASE WHEN i<=36 THEN 1 ELSE whole(1,5) END FROM n LIMIT 125;
CREATE TABLE buyers (id INTEGER PRIMARY KEY, company TEXT, industry TEXT, country TEXT);
INSERT INTO buyers SELECT i, nth(i,'Orbit','Maple','Vantage','Tern','Zest')||' '||nth(i,'Media','Studio','Group','Works'), pick('publishing','advertising','gaming'), pick('Japan','France','Germany','Mexico') FROM n LIMIT 20;
CREATE TABLE licenses (id INTEGER PRIMARY KEY, buyer_id INTEGER REFERENCES buyers(id), typeface_id INTEGER REFERENCES typefaces(id), license_type TEXT, seats INTEGER, amount_paid REAL, discount REAL, purchased_on DATE, refunded INTEGER);
INSERT INTO licenses SELECT i, whole(1,18), whole(1,32), pick('desktop','web','app'), whole(1,50), amount(20,1500), pick(0,0,10,45), day('2024-01-01','2025-06-14'), chance(0.08) FROM n LIMIT 170;
