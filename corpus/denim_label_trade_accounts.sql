-- A clothing label that sells to boutiques. The agent belongs to the boutique, and discounts are percentages.
CREATE TABLE "Styles" ("Style ID" INTEGER PRIMARY KEY, "Style" TEXT, "Range" TEXT, "Colour" TEXT, "RRP" REAL, "Making Cost" REAL, "Units Held" INTEGER);
INSERT INTO "Styles" SELECT i, nth((i+3)/4,'Rodeo','Dock','Mesa','Canyon','Union','Prairie')||' '||nth(i,'Jean','Jacket','Shirt','Skirt'), nth(i,'Jeans','Jackets','Shirts','Skirts'), nth(i,'Indigo','Black','Ecru'), amount(90,180), amount(18,40), whole(0,300) FROM n WHERE i<=24;
CREATE TABLE "Territories" ("Territory ID" INTEGER PRIMARY KEY, "Territory" TEXT);
INSERT INTO "Territories" SELECT i, nth(i,'Iberia','Alpine','Benelux') FROM n WHERE i<=3;
CREATE TABLE "Agents" ("Agent ID" INTEGER PRIMARY KEY, "Agent" TEXT, "City" TEXT, "Hire Date" DATE, "Supervisor" INTEGER REFERENCES "Agents"("Agent ID"), "Territory ID" INTEGER REFERENCES "Territories"("Territory ID"));
INSERT INTO "Agents" SELECT i, nth(i,'Rita Vaz','Marc Roth','Els Maes','Joao Pinto','Nina Egger','Bram Smit','Lola Ruiz','Urs Frei'), nth(i,'Porto','Basel','Antwerp'), day('2016-01-01','2021-12-01'), CASE WHEN i>3 THEN 2 WHEN i>1 THEN 1 END, 1+(i-1)%3 FROM n WHERE i<=8;
CREATE TABLE "Boutiques" ("Boutique ID" INTEGER PRIMARY KEY, "Boutique" TEXT, "City" TEXT, "Country" TEXT, "Agent ID" INTEGER REFERENCES "Agents"("Agent ID"));
INSERT INTO "Boutiques" SELECT i, nth(i,'Blue','Raw','Little','North','Wild','Salt')||' '||nth((i+5)/6,'Thread','Rivet','Loom','Hem','Stitch','Button'), nth(i,'Porto','Basel','Antwerp','Madrid','Graz'), nth(i,'Portugal','Switzerland','Belgium','Spain','Austria'), whole(1,7) FROM n WHERE i<=36;
CREATE TABLE "Invoices" ("Invoice No" INTEGER PRIMARY KEY, "Boutique ID" INTEGER REFERENCES "Boutiques"("Boutique ID"), "Invoice Date" DATE, "Terms" TEXT, "Carriage" REAL);
INSERT INTO "Invoices" SELECT i, whole(1,32), day('2022-01-01','2024-12-31'), pick('Prepaid','Credit','Credit'), amount(10,60) FROM n WHERE i<=120;
CREATE TABLE "Invoice Rows" ("Invoice No" INTEGER REFERENCES "Invoices"("Invoice No"), "Style ID" INTEGER REFERENCES "Styles"("Style ID"), "Size" TEXT, "Pieces" INTEGER, "Price" REAL, "Disc Pct" INTEGER);
INSERT INTO "Invoice Rows" SELECT CASE WHEN i<=120 THEN i ELSE whole(1,120) END, whole(1,20), pick('S','M','L','XL'), whole(2,20), amount(40,80), pick(0,0,5,10,25) FROM n WHERE i<=300;
