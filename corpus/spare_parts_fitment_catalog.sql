-- A catalogue of motorbike parts, the bikes they fit and the vendors who list them.
CREATE TABLE marque (marqueid INTEGER PRIMARY KEY, marquename TEXT, country TEXT);
INSERT INTO marque SELECT i, nth(i,'Kazumi','Bellini','Stratton','Vikram','Norvik'), nth(i,'Japan','Italy','Britain','India','Sweden') FROM n LIMIT 5;
CREATE TABLE bike (bikeid INTEGER PRIMARY KEY, modelname TEXT, marqueid INTEGER REFERENCES marque(marqueid), bodystyle TEXT, enginecc INTEGER, horsepower INTEGER, weightkg INTEGER, firstyear INTEGER, lastyear INTEGER);
INSERT INTO bike SELECT i, nth(i,'Hawk','Sprint','Nomad','Comet','Brute')||' '||nth(i,'Classic','Sport','Tour','Rally'), whole(1,4), pick('naked','cruiser','scooter','enduro'), pick(125,400,650,900,1200), whole(12,160), whole(110,290), whole(1995,2015), pick(NULL,whole(2016,2024),whole(2016,2024)) FROM n LIMIT 20;
CREATE TABLE assembly (assemblyid INTEGER PRIMARY KEY, assemblyname TEXT);
INSERT INTO assembly SELECT i, nth(i,'Brakes','Engine','Electrics','Suspension','Luggage') FROM n LIMIT 5;
CREATE TABLE part (partid INTEGER PRIMARY KEY, partnumber TEXT, description TEXT, assemblyid INTEGER REFERENCES assembly(assemblyid), material TEXT, isgenuine INTEGER, grams INTEGER, listprice REAL);
INSERT INTO part SELECT i, 'PN'||(7000+i), nth(i,'front','rear','left','right','upper','lower','inner')||' '||nth(i,'gasket','bearing','lever','bracket','spring','cable','seal','bolt'), whole(1,4), pick('steel','alloy','rubber'), chance(0.55), whole(10,3000), amount(3,240) FROM n LIMIT 50;
CREATE TABLE fitment (partid INTEGER REFERENCES part(partid), bikeid INTEGER REFERENCES bike(bikeid), qtyneeded INTEGER, fitminutes INTEGER, PRIMARY KEY(partid,bikeid));
INSERT OR IGNORE INTO fitment SELECT CASE WHEN i<3 THEN 1 ELSE whole(1,46) END, CASE WHEN i<3 THEN i ELSE whole(1,18) END, pick(1,1,2,4), whole(5,180) FROM n LIMIT 185;
CREATE TABLE vendor (vendorid INTEGER PRIMARY KEY, vendorname TEXT, country TEXT, rating REAL, acceptsreturns INTEGER);
INSERT INTO vendor SELECT i, nth(i,'Motobits','Spanner Shop','Twowheel','Gearhead','Pitstop','Chainline','Kickstand'), nth(i,'Germany','Italy','Poland'), round(amount(3,5),1), i%3>0 FROM n LIMIT 7;
CREATE TABLE vendorpart (vendorid INTEGER REFERENCES vendor(vendorid), partid INTEGER REFERENCES part(partid), price REAL, shipping REAL, leaddays INTEGER, onhand INTEGER, updated DATE, PRIMARY KEY(vendorid,partid));
INSERT OR IGNORE INTO vendorpart SELECT whole(1,6), (i-1)%47+1, amount(3,250), pick(0,4,9), whole(1,28), pick(0,whole(1,60),whole(1,60)), day('2024-09-01','2025-06-14') FROM n LIMIT 160;
UPDATE vendorpart SET onhand=0 WHERE partid IN (12,33);
INSERT INTO vendorpart VALUES (2,48,31.5,4,6,9,'2025-03-02');
