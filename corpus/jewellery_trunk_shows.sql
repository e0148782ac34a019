-- A jeweller's boutiques, designers and sales slips.
CREATE TABLE boutique (boutique_id INTEGER PRIMARY KEY, boutique_name TEXT, city TEXT, country TEXT);
INSERT INTO boutique VALUES (1,'Old Town','Vienna','Austria'),(2,'Lakefront','Geneva','Switzerland'),(3,'Galleria','Milan','Italy'),(4,'Terminal','Zurich','Switzerland');
CREATE TABLE advisor (advisor_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, boutique_id INTEGER REFERENCES boutique, supervisor_id INTEGER REFERENCES advisor, hire_date DATE, is_gemologist INTEGER);
INSERT INTO advisor SELECT i, nth(i,'Livia','Anton','Chiara','Remy','Heidi','Matteo','Sabine','Urs'), last_name(), nth(i,1,2,3,4), nth(i,NULL,1,1,1,1,2,3,4), day('2013-01-01','2023-01-01'), i%3=1 FROM n LIMIT 8;
CREATE TABLE designer (designer_id INTEGER PRIMARY KEY, designer_name TEXT, nationality TEXT, royalty_rate REAL);
INSERT INTO designer VALUES (1,'Mira Sand','Danish',4),(2,'Elio Ferri','Italian',7.5),(3,'Aiko Mori','Japanese',6),(4,'Gia Conti','Italian',3);
CREATE TABLE collection (collection_id INTEGER PRIMARY KEY, collection_name TEXT, designer_id INTEGER REFERENCES designer, launch_date DATE);
INSERT INTO collection SELECT i, nth(i,'Aurora','Tide','Ember','Lattice','Meadow'), nth(i,1,2,3,4,2), day('2019-01-01','2023-01-01') FROM n LIMIT 5;
CREATE TABLE piece (piece_id INTEGER PRIMARY KEY, piece_name TEXT, piece_type TEXT, collection_id INTEGER REFERENCES collection, metal TEXT, stone TEXT, carats REAL, grams REAL, tag_price REAL, making_cost REAL, qty_in_safe INTEGER);
INSERT INTO piece SELECT i, nth(i,'Halo','Drop','Knot','Crescent','Petal')||' '||nth(i,'Ring','Necklace','Bracelet','Brooch'), nth(i,'Ring','Necklace','Bracelet','Brooch'), whole(1,5), nth(i,'Gold','Silver','Platinum'), nth(i,'Diamond','Ruby',NULL,'Sapphire','Diamond','Pearl',NULL), amount(0.2,3), amount(2,40), whole(8,90)*100, whole(2,7)*100, nth(i,3,1,0,7,2,5) FROM n LIMIT 20;
UPDATE piece SET carats=NULL WHERE stone IS NULL;
CREATE TABLE patron (patron_id INTEGER PRIMARY KEY, patron_name TEXT, city TEXT, country TEXT, tier TEXT, date_of_birth DATE);
INSERT INTO patron SELECT i, CASE i WHEN 4 THEN 'Helga Brandt' ELSE person() END, nth(i,'Vienna','Dubai','Milan','Boston','Geneva'), nth(i,'Austria','UAE','Italy','USA','Switzerland'), pick('Standard','Standard','Premier','Private'), day('1945-01-01','2001-01-01') FROM n LIMIT 40;
CREATE TABLE slip (slip_id INTEGER PRIMARY KEY, patron_id INTEGER REFERENCES patron, advisor_id INTEGER REFERENCES advisor, slip_date DATE, occasion TEXT, engraving_fee REAL);
INSERT INTO slip SELECT i, i%38+1, whole(1,8), day('2023-01-01','2025-06-14'), pick('Wedding','Birthday','Anniversary',NULL), pick(0,0,40,90) FROM n LIMIT 120;
CREATE TABLE slip_line (slip_id INTEGER REFERENCES slip, piece_id INTEGER REFERENCES piece, qty INTEGER, price_paid REAL);
INSERT INTO slip_line SELECT i%120+1, whole(1,19), pick(1,1,1,2), 0 FROM n LIMIT 170;
UPDATE slip_line SET price_paid=(SELECT tag_price FROM piece p WHERE p.piece_id=slip_line.piece_id)-pick(0,0,100);
