-- A taqueria chain's till export, with one row for each item on a check.
CREATE TABLE export ("Check No" INTEGER, "Business Date" DATE, "Location" TEXT, "Server" TEXT, "Service Type" TEXT, "Menu Item" TEXT, "Menu Group" TEXT, "Qty" INTEGER, "Net Sales" REAL, "Tax" REAL, "Food Cost" REAL, "Profit" REAL, "Tender" TEXT);
CREATE TEMP TABLE h AS SELECT i, day('2021-01-02','2024-12-30') d, pick('Mission','Harbor','Uptown','Airport') l, pick('Rosa Quinn','Luis Berg','Maya Ito','Tom Varga','Dara Kim') s, pick('Dine In','Dine In','Takeout','Delivery') t, pick('Cash','Card','Card','Gift Card') p FROM n LIMIT 150;
CREATE TEMP TABLE l AS SELECT whole(1,150) k, whole(1,9) m, whole(1,6) q FROM n LIMIT 390;
INSERT INTO export SELECT 5000+i,d,l,s,t,nth(m,'Fish Taco','Carnitas Taco','Veggie Burrito','Steak Burrito','Horchata','Margarita','Churros','Guacamole','Elote'),nth(m,'Tacos','Tacos','Burritos','Burritos','Drinks','Drinks','Desserts','Sides','Sides'),q,q*nth(m,5,4.5,11,14,4,12,6,7,5),0,round(q*nth(m,3,2,5,9,1,3,6.5,8,2)*amount(0.85,1.15),2),0,p FROM l JOIN h ON i=k ORDER BY i;
UPDATE export SET Tax=round("Net Sales"*0.08,2), Profit=round("Net Sales"-"Food Cost",2);
