-- A ski retailer's stock keeping: articles, sites, levels, purchase orders and moves between sites.
CREATE TABLE sites (siteId INTEGER PRIMARY KEY, siteName TEXT, siteType TEXT, floorAreaM2 INTEGER);
INSERT INTO sites VALUES (1,'Innsbruck Depot','warehouse',1400),(2,'Ischgl','shop',180),(3,'Kitzbuhel','shop',240),(4,'Solden','shop',130),(5,'Lech','shop',95);
CREATE TABLE vendors (vendorId INTEGER PRIMARY KEY, vendorName TEXT, country TEXT, minOrderValue REAL);
INSERT INTO vendors VALUES (1,'Alpenwerk','Austria',2000),(2,'Scarponi Veneti','Italy',1500),(3,'Fjell Textil','Norway',800),(4,'Optique Savoie','France',500),(5,'Tatra Sport','Slovakia',1000);
CREATE TABLE articles (articleId INTEGER PRIMARY KEY, articleName TEXT, kind TEXT, audience TEXT, shelfPrice REAL, discontinued INTEGER);
INSERT INTO articles VALUES (1,'Carver Pro Ski','skis','adult',649,0),(2,'Powder Twin Ski','skis','adult',729,0),(3,'Little Fox Ski','skis','kids',189,0),(4,'Race Boot 120','boots','adult',459,0),(5,'Comfort Boot 80','boots','adult',279,1),(6,'Junior Boot','boots','kids',119,0),(7,'Shell Jacket','clothing','adult',329,0),(8,'Merino Base Layer','clothing','adult',69,0),(9,'Mittens','clothing','kids',25,0),(10,'Mirror Goggles','protection','adult',99,0),(11,'Visor Helmet','protection','adult',159,1),(12,'Back Protector','protection','kids',79,0);
CREATE TABLE stockLevels (siteId INTEGER REFERENCES sites(siteId), articleId INTEGER REFERENCES articles(articleId), onHand INTEGER, reserved INTEGER, safetyStock INTEGER, lastCounted DATE, PRIMARY KEY(siteId,articleId));
INSERT INTO stockLevels SELECT (i-1)/11+1, (i-1)%11+1, pick(0,whole(1,12),whole(10,90),whole(10,90)), pick(0,0,1,3,6), pick(5,10,15), day('2024-10-01','2025-06-10') FROM n LIMIT 44;
CREATE TABLE purchaseOrders (poId INTEGER PRIMARY KEY, vendorId INTEGER REFERENCES vendors(vendorId), buyer TEXT, orderedOn DATE, promisedOn DATE, arrivedOn DATE, freightCost REAL, customsDuty REAL);
INSERT INTO purchaseOrders SELECT i, whole(1,4), pick('Resi Huber','Florian Egger','Mira Kovac'), day('2023-03-01','2025-05-10'), NULL, NULL, amount(40,520), pick(0,0,amount(30,400)) FROM n LIMIT 130;
UPDATE purchaseOrders SET promisedOn=date(orderedOn,'+21 days'), arrivedOn=CASE WHEN chance(0.9) THEN date(orderedOn,'+'||whole(10,34)||' days') END;
CREATE TABLE poLines (poId INTEGER REFERENCES purchaseOrders(poId), articleId INTEGER REFERENCES articles(articleId), qtyOrdered INTEGER, qtyDamaged INTEGER, unitCost REAL);
INSERT INTO poLines SELECT (i-1)%130+1, whole(1,11), whole(2,30)*2, pick(0,0,0,0,1,2), 0 FROM n LIMIT 320;
UPDATE poLines SET unitCost=round(amount(0.42,0.6)*(SELECT shelfPrice FROM articles a WHERE a.articleId=poLines.articleId),2);
CREATE TABLE stockMoves (moveId INTEGER PRIMARY KEY, articleId INTEGER REFERENCES articles(articleId), fromSiteId INTEGER REFERENCES sites(siteId), toSiteId INTEGER REFERENCES sites(siteId), movedOn DATE, units INTEGER);
INSERT INTO stockMoves SELECT i, whole(1,11), pick(1,1,1,2,3,4), whole(2,4), day('2024-01-01','2025-06-15'), whole(1,18) FROM n LIMIT 220;
UPDATE stockMoves SET toSiteId=1 WHERE toSiteId=fromSiteId;
