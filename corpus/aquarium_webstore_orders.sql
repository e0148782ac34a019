-- An online aquarium shop, with spaces in its table and column names.
CREATE TABLE "Shoppers" ("Shopper ID" INTEGER PRIMARY KEY, "Name" TEXT, "Email" TEXT, "State" TEXT, "Signed Up" DATE, "Newsletter" TEXT, "Found Us Via" TEXT);
INSERT INTO Shoppers SELECT i, nth(i,'Alma','Brett','Cora','Dmitri','Eve','Felix','Gina','Hugo','Iris')||' '||nth(i,'Reed','Pike','Salas','Whiting','Ng','Brandt','Ochoa'), 'fish'||i||pick('@yahoo.com','@gmail.com','@icloud.com'), pick('Texas','Ohio','Florida','Oregon','Georgia'), day('2022-06-01','2023-12-31'), pick('Yes','No'), pick('Google','YouTube','Friend','Forum') FROM n LIMIT 60;
CREATE TABLE "Departments" ("Dept ID" INTEGER PRIMARY KEY, "Dept Name" TEXT);
INSERT INTO Departments VALUES (1,'Tanks'),(2,'Filtration'),(3,'Food'),(4,'Live Plants'),(5,'Decor'),(6,'Books');
CREATE TABLE "Catalog Items" ("Item ID" INTEGER PRIMARY KEY, "Item Name" TEXT, "Dept ID" INTEGER REFERENCES Departments("Dept ID"), "Current Price" REAL, "Weight (lb)" REAL, "Units In Stock" INTEGER);
INSERT INTO "Catalog Items" VALUES (1,'Nano Cube Tank',1,79,12,18),(2,'Rimless Tank',1,219,41,5),(3,'Canister Filter',2,129,9,22),(4,'Sponge Filter',2,11,0.4,140),(5,'Tropical Flakes',3,7.5,0.3,310),(6,'Algae Wafers',3,6,0.2,0),(7,'Java Fern',4,9,0.2,75),(8,'Moss Ball',4,5,0.1,120),(9,'Driftwood',5,24,3,34),(10,'Black Sand',5,17,20,48),(11,'Pirate Ship',5,29,2,9);
CREATE TABLE "Web Orders" ("Order No" INTEGER PRIMARY KEY, "Shopper ID" INTEGER REFERENCES Shoppers("Shopper ID"), "Placed At" DATETIME, "Shipped At" DATETIME, "Device" TEXT, "Coupon" TEXT, "Shipping Fee" REAL, "Sales Tax" REAL);
INSERT INTO "Web Orders" SELECT i, whole(1,54), moment('2024-01-01','2025-06-12'), NULL, pick('Phone','Phone','Desktop','Tablet'), pick(NULL,NULL,NULL,'GUPPY10','SPRING','FREESHIP'), pick(0,5.99,8.99,24.99), amount(0.5,28) FROM n LIMIT 280;
UPDATE "Web Orders" SET "Shipped At"=datetime("Placed At",'+'||whole(3,70)||' hours') WHERE chance(0.94);
CREATE TABLE "Basket Lines" ("Line ID" INTEGER PRIMARY KEY, "Order No" INTEGER REFERENCES "Web Orders"("Order No"), "Item ID" INTEGER REFERENCES "Catalog Items"("Item ID"), "Qty" INTEGER, "Price Paid" REAL);
INSERT INTO "Basket Lines" SELECT i, (i-1)%280+1, whole(1,10), pick(1,1,1,2,3,6), 0 FROM n LIMIT 590;
UPDATE "Basket Lines" SET "Price Paid"=round(pick(1,1,0.9)*(SELECT "Current Price" FROM "Catalog Items" c WHERE c."Item ID"="Basket Lines"."Item ID"),2);
CREATE TABLE "Item Reviews" ("Review ID" INTEGER PRIMARY KEY, "Item ID" INTEGER REFERENCES "Catalog Items"("Item ID"), "Shopper ID" INTEGER REFERENCES Shoppers("Shopper ID"), "Stars" INTEGER, "Posted" DATE);
INSERT INTO "Item Reviews" SELECT i, whole(1,9), whole(1,45), pick(1,2,3,4,4,5,5,5), day('2024-02-01','2025-06-15') FROM n LIMIT 120;
