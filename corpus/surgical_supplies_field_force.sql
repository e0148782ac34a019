-- A field sales force for surgical supplies, with a sheet of order lines.
CREATE TABLE "Order Sheet" ("Line ID" INTEGER PRIMARY KEY, "Order No" TEXT, "Order Date" DATE, "Customer ID" INTEGER REFERENCES "Customer List"("Customer ID"), "Rep ID" INTEGER REFERENCES "Field Staff"("Staff ID"), "Item" TEXT, "Category" TEXT, "Units" INTEGER, "Net Amount" REAL, "Profit" REAL, "Delivery Cost" REAL);
CREATE TEMP TABLE o AS SELECT i k, day('2020-01-01','2023-12-31') d, whole(1,37) c, whole(2,24) r FROM n LIMIT 150;
CREATE TEMP TABLE l AS SELECT i, CASE WHEN i<=150 THEN i ELSE whole(1,150) END k, whole(1,8) p FROM n LIMIT 380;
INSERT INTO "Order Sheet" SELECT i, 'SO-'||(5000+k), d, c, r, nth(p,'Nitrile Gloves','Scalpel','Silk Suture','Gauze Roll','Gown','Forceps','Nylon Suture','Foam Pad'), nth(p,'Apparel','Instruments','Sutures','Dressings'), whole(1,40), amount(60,1200), CASE WHEN p%4=0 THEN amount(-90,40) ELSE amount(-20,160) END, amount(4,35) FROM l JOIN o USING (k);
CREATE TABLE "Customer List" ("Customer ID" INTEGER PRIMARY KEY, "Customer Name" TEXT, "Type" TEXT, "City" TEXT, "Country" TEXT, "Customer Since" DATE);
INSERT INTO "Customer List" SELECT i, nth(i,'Alder','Birch','Cedar','Fjord','Heath','Linden','Maple','Rowan')||' '||nth(i,'Clinic','Hospital','Vets','Dental','Hospice'), nth(i,'Clinic','Hospital','Veterinary','Dental','Hospice'), nth(i,'Bergen','Malmo','Aarhus'), nth(i,'Norway','Sweden','Denmark'), day('2016-01-01','2019-12-31') FROM n LIMIT 40;
CREATE TABLE "Field Staff" ("Staff ID" INTEGER PRIMARY KEY, "Name" TEXT, "Supervisor" INTEGER REFERENCES "Field Staff"("Staff ID"), "District ID" INTEGER REFERENCES "District"("District ID"), "Salary" REAL, "Car Allowance" REAL, "Hire Date" DATE, "Birth Date" DATE);
INSERT INTO "Field Staff" SELECT i, CASE WHEN i<9 THEN nth(i,'Astrid Lie','Bo Ekdahl','Signe Dam','Eirik Moe','Tuva Rud','Jens Krog','Liv Sand','Aksel Nyby') ELSE person() END, CASE WHEN i=1 THEN NULL WHEN i<6 THEN 1 ELSE 2+i%4 END, CASE WHEN i BETWEEN 2 AND 5 THEN i-1 ELSE whole(1,4) END, whole(40,90)*1000, whole(3,8)*1000, day('2016-01-01','2019-12-31'), day('1964-01-01','1996-01-01') FROM n LIMIT 28;
CREATE TABLE "District" ("District ID" INTEGER PRIMARY KEY, "District Name" TEXT, "District Head" INTEGER REFERENCES "Field Staff"("Staff ID"), "Depot ID" INTEGER REFERENCES "Depot"("Depot ID"));
INSERT INTO "District" VALUES (1,'Coastal',2,1),(2,'Lakes',3,2),(3,'Highland',4,1),(4,'Islands',5,3);
CREATE TABLE "Depot" ("Depot ID" INTEGER PRIMARY KEY, "City" TEXT, "Country" TEXT);
INSERT INTO "Depot" VALUES (1,'Oslo','Norway'),(2,'Uppsala','Sweden'),(3,'Odense','Denmark');
CREATE TABLE "Posting History" ("Staff ID" INTEGER REFERENCES "Field Staff"("Staff ID"), "District ID" INTEGER REFERENCES "District"("District ID"), "Salary" REAL, "Until" DATE);
INSERT INTO "Posting History" SELECT 1+i%18, whole(1,4), whole(30,50)*1000, day('2020-01-01','2023-12-31') FROM n LIMIT 25;
