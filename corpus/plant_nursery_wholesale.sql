-- A wholesale plant nursery's stock and orders, with prefixed names.
CREATE TABLE nsHouse (hoID INTEGER PRIMARY KEY, hoName TEXT, hoType TEXT, hoSqM INTEGER, hoMinTemp INTEGER, hoGrower TEXT);
INSERT INTO nsHouse VALUES (1,'Long Tunnel','Polytunnel',900,2,'Fern Daly'),(2,'Dutch House','Glass',1500,10,'Joop Visser'),(3,'Mist Unit','Glass',240,16,'Fern Daly'),(4,'Top Field','Outdoor',6000,-10,'Reg Coombe'),(5,'Shade Hall','Polytunnel',500,0,'Reg Coombe');
CREATE TABLE nsPlant (plID INTEGER PRIMARY KEY, plCommon TEXT, plLatin TEXT, plGroup TEXT, plFlowerCol TEXT, plHeightCm INTEGER, plSpreadCm INTEGER, plEvergreen TEXT, plPrice REAL);
INSERT INTO nsPlant VALUES (1,'Lavender','Lavandula angustifolia','Shrub','Purple',60,75,'Yes',2.4),(2,'Foxglove','Digitalis purpurea','Perennial','Pink',150,45,'No',1.8),(3,'Box','Buxus sempervirens','Shrub',NULL,200,150,'Yes',4.5),(4,'Japanese Maple','Acer palmatum','Tree',NULL,400,350,'No',19),(5,'Field Maple','Acer campestre','Tree',NULL,1200,800,'No',11),(6,'Catmint','Nepeta racemosa','Perennial','Blue',45,60,'No',1.9),(7,'Star Jasmine','Trachelospermum jasminoides','Climber','White',600,300,'Yes',9.5),(8,'Thyme','Thymus vulgaris','Herb','Pink',20,35,'Yes',1.1),(9,'Snowdrop','Galanthus nivalis','Bulb','White',12,8,'No',.7);
CREATE TABLE nsBatch (baID INTEGER PRIMARY KEY, baPlant INTEGER REFERENCES nsPlant(plID), baHouse INTEGER REFERENCES nsHouse(hoID), baSown DATE, baReady DATE, baPotLitres INTEGER, baPotted INTEGER, baDied INTEGER, baLeft INTEGER, baPeatFree INTEGER);
INSERT INTO nsBatch SELECT i, whole(1,9), whole(1,5), day('2023-09-01','2025-03-01'), NULL, pick(1,2,3,5,10), whole(4,20)*100, pick(0,whole(5,180)), pick(0,whole(10,220),whole(10,220)), chance(.6) FROM n LIMIT 70;
UPDATE nsBatch SET baReady=date(baSown,'+'||whole(60,300)||' days');
CREATE TABLE nsBuyer (buID INTEGER PRIMARY KEY, buName TEXT, buKind TEXT, buCounty TEXT);
INSERT INTO nsBuyer SELECT i, nth(i,'Bloomers','Green Scene','Parks Department','Potting Shed','Terra Design','Hedge Fund','Castle Gardens'), nth(i,'Garden Centre','Landscaper','Council'), nth(i,'Kent','Surrey','Sussex','Kent') FROM n LIMIT 7;
CREATE TABLE nsSale (saID INTEGER PRIMARY KEY, saBuyer INTEGER REFERENCES nsBuyer(buID), saPlant INTEGER REFERENCES nsPlant(plID), saDate DATE, saQty INTEGER, saValue REAL, saCarriage REAL, saPaid INTEGER);
INSERT INTO nsSale SELECT i, whole(1,6), whole(1,8), day('2024-01-01','2025-06-14'), whole(1,30)*10, 0, pick(0,25,45), chance(.85) FROM n LIMIT 180;
UPDATE nsSale SET saValue=round(saQty*(SELECT plPrice FROM nsPlant WHERE plID=saPlant),2);
