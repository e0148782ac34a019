-- An online toy shop's export; an order has a row for each toy.
CREATE TABLE "export (3)" ("Order ID" TEXT, "Created" TEXT, "Customer ID" TEXT, "First Name" TEXT, "Last Name" TEXT, "Signed Up" TEXT, "State" TEXT, "Warehouse State" TEXT, "Device" TEXT, "Category" TEXT, "Toy" TEXT, "Min Age" INTEGER, "Unit Price" REAL, "Quantity" INTEGER, "Revenue" REAL, "Shipping" REAL, "Profit" REAL, "Returned" TEXT, "Rating" INTEGER);
CREATE TEMP TABLE o AS SELECT i k, day('2021-01-01','2023-12-31') d, whole(1,42) c, pick('Mobile','Mobile','Desktop','Tablet') m, pick('Ohio','Nevada') w FROM n LIMIT 160;
CREATE TEMP TABLE c AS SELECT i c, first_name() f, last_name() s, day('2018-01-01','2020-12-31') j, pick('Ohio','Texas','Oregon','Maine','Nevada') t FROM n LIMIT 42;
CREATE TEMP TABLE l AS SELECT CASE WHEN i<161 THEN i ELSE whole(1,160) END k, whole(1,10) p FROM n LIMIT 380;
INSERT INTO "export (3)" SELECT 'A'||(9000+k),d,'C'||c,f,s,j,t,w,m,nth(p,'Puzzles','Plush','Outdoor','Science','Vehicles'),nth(p,'Map Jigsaw','Sleepy Otter','Box Kite','Crystal Kit','Wooden Train','Maze Cube','Giant Panda','Scooter','Microscope','Race Car'),nth(p,6,1,5,8,3),nth(p,15,20,18,25,45,9,55,80,60,30),whole(1,4),0,amount(0,8),0,pick('No','No','No','No','No','Yes'),whole(1,5) FROM l JOIN o USING(k) JOIN c USING(c) ORDER BY k;
UPDATE "export (3)" SET Revenue=round("Unit Price"*Quantity*pick(1,1,0.85),2);
UPDATE "export (3)" SET Profit=round(Revenue*CASE Category WHEN 'Outdoor' THEN amount(-0.4,0.1) ELSE amount(-0.05,0.4) END,2);
