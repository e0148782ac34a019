-- A maker of pans that exports through dealers. Orders store their value, and lines their net amount.
CREATE TABLE "sales order" ("order no" INTEGER PRIMARY KEY, "dealer code" INTEGER REFERENCES dealer("dealer code"), "rep code" INTEGER REFERENCES "sales rep"("rep code"), "forwarder code" INTEGER REFERENCES forwarder("forwarder code"), "order date" DATE, "required date" DATE, "dispatch date" DATE, freight REAL, "order value" REAL);
CREATE TABLE "order line" ("order no" INTEGER REFERENCES "sales order"("order no"), sku INTEGER REFERENCES catalogue(sku), units INTEGER, "net amount" REAL);
CREATE TABLE catalogue (sku INTEGER PRIMARY KEY, description TEXT, material TEXT, "plant code" INTEGER REFERENCES plant("plant code"), "trade price" REAL, "works cost" REAL, "units in store" INTEGER, "units on order" INTEGER);
CREATE TABLE plant ("plant code" INTEGER PRIMARY KEY, "plant name" TEXT, country TEXT);
CREATE TABLE forwarder ("forwarder code" INTEGER PRIMARY KEY, "forwarder name" TEXT, mode TEXT);
CREATE TABLE "sales rep" ("rep code" INTEGER PRIMARY KEY, "rep name" TEXT, country TEXT, "date hired" DATE, "reports to" INTEGER REFERENCES "sales rep"("rep code"));
CREATE TABLE dealer ("dealer code" INTEGER PRIMARY KEY, "dealer name" TEXT, country TEXT, channel TEXT);
INSERT INTO plant SELECT i, nth(i,'Eibar','Braga'), nth(i,'Spain','Portugal') FROM n WHERE i<=2;
INSERT INTO forwarder SELECT i, nth(i,'Oceanix','Skyhaul','Transvia','Railink'), nth(i,'Sea','Air','Road','Rail') FROM n WHERE i<=4;
INSERT INTO "sales rep" SELECT i, nth(i,'Amaia Sol','Iker Bravo','Noa Lima','Remy Blanc','Sara Cruz','Teo Rey','Vera Paz','Yago Mar'), nth(i,'Spain','Mexico','Canada'), day('2008-01-01','2015-12-01'), CASE WHEN i>5 THEN 2 WHEN i>1 THEN 1 END FROM n WHERE i<=8;
INSERT INTO dealer SELECT i, nth(i,'Saffron','Basil','Fennel','Sage','Clove','Thyme','Anise')||' '||nth((i+6)/7,'Kitchens','Trading','Supply','House','Imports'), nth(i,'Spain','Mexico','Canada','Japan','Chile'), nth(i,'Retail','Hotels','Online') FROM n WHERE i<=35;
INSERT INTO catalogue SELECT i, nth((i+3)/4,'Petite','Family','Chef','Grand','Rustic','Nordic')||' '||nth(i,'Skillet','Wok','Stockpot','Griddle'), nth(i,'Iron','Steel','Copper'), whole(1,2), amount(45,80), amount(15,55), whole(0,500), whole(0,200) FROM n WHERE i<=24;
INSERT INTO "sales order" SELECT 500+i, whole(1,31), whole(2,7), whole(1,3), day('2016-01-01','2019-12-31'), NULL, NULL, amount(60,400), 0 FROM n WHERE i<=150;
INSERT INTO "order line" SELECT 500+CASE WHEN i<=150 THEN i ELSE whole(1,150) END, whole(1,20), 6*whole(1,10), 0 FROM n WHERE i<=330;
UPDATE "order line" SET "net amount"=ROUND(units*amount(30,60),2);
UPDATE "sales order" SET "order value"=(SELECT ROUND(SUM("net amount"),2) FROM "order line" l WHERE l."order no"="sales order"."order no"), "required date"=date("order date",'+28 days'), "dispatch date"=date("order date",'+'||whole(7,40)||' days');
