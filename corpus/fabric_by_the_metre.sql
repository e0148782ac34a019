-- A cloth merchant selling by the metre to makers.
CREATE TABLE mill (mill_id INTEGER PRIMARY KEY, name TEXT, city TEXT, country TEXT, founded_year INTEGER);
INSERT INTO mill VALUES (1,'Tessuti Riva','Como','Italy',1921),(2,'Calder Weavers','Halifax','England',1864),(3,'Ege Dokuma','Bursa','Turkey',1988),(4,'Lanificio Sesia','Biella','Italy',1902),(5,'Linas','Kaunas','Lithuania',1957);
CREATE TABLE fibre (fibre_id INTEGER PRIMARY KEY, name TEXT, is_natural INTEGER);
INSERT INTO fibre VALUES (1,'Silk',1),(2,'Wool',1),(3,'Polyester',0),(4,'Linen',1);
CREATE TABLE cloth (cloth_id INTEGER PRIMARY KEY, name TEXT, colour TEXT, fibre_id INTEGER REFERENCES fibre, mill_id INTEGER REFERENCES mill, width_cm INTEGER, list_price REAL, mill_cost REAL, metres_in_stock REAL, metres_on_order REAL);
INSERT INTO cloth SELECT i, nth(i,'Aria','Moor','Nova','Dune','Vale')||' '||nth(i,'Satin','Tweed','Crepe','Canvas'), nth(i,'Navy','Ivory','Rust'), nth(i,1,2,3,4), whole(1,5), pick(112,140,150), amount(20,70), amount(5,15), nth(i,80,12,0,240,55,130,31), pick(0,0,50,100) FROM n LIMIT 20;
CREATE TABLE agent (agent_id INTEGER PRIMARY KEY, name TEXT, country TEXT, commission_pct REAL, annual_target REAL, reports_to INTEGER REFERENCES agent);
INSERT INTO agent SELECT i, nth(i,'Odile Faure','Marek Zielin','Sunita Rao','Paul Devlin','Anke Roth'), nth(i,'France','Poland','England'), whole(2,8), whole(2,9)*10000, nth(i,NULL,1,1,3,3) FROM n LIMIT 5;
CREATE TABLE buyer (buyer_id INTEGER PRIMARY KEY, name TEXT, trade TEXT, city TEXT, country TEXT, agent_id INTEGER REFERENCES agent);
INSERT INTO buyer SELECT i, nth(i,'Atelier','Studio','Maison')||' '||nth(i,'Brume','Orla','Pike','Sable','Wren','Juno','Lark'), nth(i,'Bridal','Upholstery','Menswear','Costume','Menswear'), nth(i,'Paris','London','Krakow','Lille'), nth(i,'France','England','Poland','France'), whole(1,5) FROM n LIMIT 21;
CREATE TABLE sale (sale_id INTEGER PRIMARY KEY, buyer_id INTEGER REFERENCES buyer, sale_date DATE, channel TEXT, status TEXT, postage REAL);
INSERT INTO sale SELECT i, whole(1,19), day('2023-01-01','2025-06-14'), pick('Web','Phone','Showroom'), pick('Delivered','Delivered','Delivered','Cancelled','Pending'), amount(4,30) FROM n LIMIT 130;
CREATE TABLE cut (cut_id INTEGER PRIMARY KEY, sale_id INTEGER REFERENCES sale, cloth_id INTEGER REFERENCES cloth, metres REAL, price_per_metre REAL);
INSERT INTO cut SELECT i, i%130+1, whole(1,18), whole(2,40), amount(16,60) FROM n LIMIT 200;
