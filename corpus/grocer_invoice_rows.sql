-- A delivering grocer's sheet; an invoice has a row for each article.
CREATE TABLE sheet1 ("Invoice No" INTEGER, "Line No" INTEGER, "Invoice Date" TEXT, "Due Date" TEXT, "Paid Date" TEXT, "Client" TEXT, "Client Type" TEXT, "City" TEXT, "Supplier" TEXT, "Supplier City" TEXT, "Aisle" TEXT, "Article" TEXT, "Units" INTEGER, "Cost" REAL, "Line Total" REAL, "Tax" REAL, "On Hand" INTEGER, "Driver" TEXT);
CREATE TEMP TABLE o AS SELECT i k, day('2022-01-01','2025-04-20') d, whole(1,27) c, pick('Ivo Marsh','Tess Doyle','Ray Okoro') dr, whole(2,50) w FROM n LIMIT 130;
CREATE TEMP TABLE c AS SELECT i c, person() nm, pick('Household','Household','Cafe','School') j, pick('Cork','Galway','Sligo','Limerick') t FROM n LIMIT 27;
CREATE TEMP TABLE l AS SELECT i, whole(1,130) k, whole(1,12) p, whole(1,24) q FROM n LIMIT 380;
INSERT INTO sheet1 SELECT 8000+k,row_number() OVER (PARTITION BY k),d,date(d,'+21 days'),date(d,'+'||w||' days'),nm,j,t,nth(p,'Glen Farms','Baytree','Kelso Foods'),nth(p,'Cork','Dublin','Galway'),nth(p,'Dairy','Bakery','Produce','Pantry'),nth(p,'Butter','Sourdough','Apples','Olive Oil','Cheddar','Bagels','Leeks','Basmati Rice','Yogurt','Scones','Strawberries','Honey'),q,round(q*(2+p%5)*CASE WHEN p IN (11,2) THEN 1.1 ELSE 0.7 END,2),round(q*(2+p%5)*amount(0.9,1.1),2),0,p*17%90,dr FROM l JOIN o USING(k) JOIN c USING(c);
UPDATE sheet1 SET Tax=round("Line Total"*0.09,2);
