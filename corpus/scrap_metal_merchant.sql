-- A scrap merchant's purchases and sales, with prefixed names.
CREATE TABLE smGrade (grID INTEGER PRIMARY KEY, grName TEXT, grMetal TEXT, grFerrous TEXT, grBuyPerKg REAL, grSellPerKg REAL, grStockKg INTEGER);
INSERT INTO smGrade VALUES (1,'Bright Wire','Copper','No',6.4,7.3,1800),(2,'Heavy Tube','Copper','No',5.7,6.6,950),(3,'Mixed Taps','Brass','No',3.4,4.1,0),(4,'Alloy Wheels','Aluminium','No',1.3,1.75,4200),(5,'Light Iron','Steel','Yes',.14,.21,61000),(6,'Girders','Steel','Yes',.2,.28,38000),(7,'Roof Sheet','Lead','No',1.25,1.6,2600),(8,'Turnings','Titanium','No',1.9,3,0);
CREATE TABLE smSeller (seID INTEGER PRIMARY KEY, seName TEXT, seTrade TEXT, seTown TEXT, seIdSeen TEXT, seLicenceNo TEXT, seBarred INTEGER);
INSERT INTO smSeller SELECT i, CASE i WHEN 1 THEN 'Albie Stokes' ELSE person() END, pick('Plumber','Electrician','Roofer','Demolition','Householder'), pick('Dudley','Walsall','Tipton'), pick('Passport','Driving Licence',NULL), CASE WHEN i%3=1 THEN 'WC'||whole(1000,9999) END, i%9=0 FROM n LIMIT 30;
CREATE TABLE smStaff (sfID INTEGER PRIMARY KEY, sfName TEXT, sfJob TEXT);
INSERT INTO smStaff VALUES (1,'Brian Tonks','Foreman'),(2,'Kaz Hadley','Cashier'),(3,'Jas Uppal','Yard Hand'),(4,'Dawn Pugh','Cashier');
CREATE TABLE smPurchase (puID INTEGER PRIMARY KEY, puSeller INTEGER REFERENCES smSeller(seID), puGrade INTEGER REFERENCES smGrade(grID), puWeighedBy INTEGER REFERENCES smStaff(sfID), puPaidBy INTEGER REFERENCES smStaff(sfID), puDate DATE, puKg REAL, puDeductKg REAL, puPaid REAL, puMethod TEXT);
INSERT INTO smPurchase SELECT i, (i-1)%27+1, whole(1,7), pick(1,2,3), pick(2,4), day('2024-01-01','2025-06-14'), whole(5,700), pick(0,0,whole(1,5)), 0, pick('Transfer','Transfer','Cheque') FROM n LIMIT 200;
UPDATE smPurchase SET puPaid=round((puKg-puDeductKg)*(SELECT grBuyPerKg FROM smGrade WHERE grID=puGrade),2);
CREATE TABLE smShipment (spID INTEGER PRIMARY KEY, spGrade INTEGER REFERENCES smGrade(grID), spSmelter TEXT, spCountry TEXT, spDate DATE, spKg REAL, spReceipts REAL, spHaulage REAL);
INSERT INTO smShipment SELECT i, whole(1,7), nth(i,'Izmir Celik','Rhein Metall Werk','Midland Alloys','Gujarat Melt'), nth(i,'Turkey','Germany','UK','India'), day('2024-01-01','2025-06-14'), whole(5,60)*100, whole(8,200)*100, whole(10,90)*10 FROM n LIMIT 45;
