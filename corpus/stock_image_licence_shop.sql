-- Licenses stock photographs to agencies and publishers.
CREATE TABLE "Licence Invoices" ("Invoice No" INTEGER PRIMARY KEY, "Client No" INTEGER REFERENCES Clients, "Issued On" DATE, "Due On" DATE, "Paid On" DATE, "Billed City" TEXT, "Billed Country" TEXT, "Invoice Total" REAL);
INSERT INTO "Licence Invoices" SELECT 5000+i, whole(1,31), day('2019-01-01','2022-12-31'),NULL,NULL,NULL,NULL,0 FROM n LIMIT 150;
CREATE TABLE "Licence Lines" ("Line No" INTEGER PRIMARY KEY, "Invoice No" INTEGER REFERENCES "Licence Invoices", "Photo No" INTEGER REFERENCES Photos, "Unit Fee" REAL, Qty INTEGER);
INSERT INTO "Licence Lines" SELECT i, 5000+CASE WHEN i<=150 THEN i ELSE whole(1,150) END, whole(1,48), whole(10,90), whole(1,4) FROM n LIMIT 360;
CREATE TABLE Photos ("Photo No" INTEGER PRIMARY KEY, Caption TEXT, "Shoot No" INTEGER REFERENCES Shoots, "Theme No" INTEGER REFERENCES Themes, Megapixels INTEGER, "File MB" REAL, Views INTEGER, "List Fee" REAL);
INSERT INTO Photos SELECT i, nth(i,'Misty','Sunlit','Empty','Crowded','Frozen','Blue','Quiet')||' '||nth(i,'Pier','Market','Kitchen','Ridge','Office','Street','Field','Bridge'), whole(1,8), nth(i,1,2,3,4,5), pick(12,24,45,61), amount(4,80), whole(100,9000), whole(15,99) FROM n LIMIT 56;
CREATE TABLE Shoots ("Shoot No" INTEGER PRIMARY KEY, "Shoot Name" TEXT, "Photographer No" INTEGER REFERENCES Photographers, "Shot On" DATE);
INSERT INTO Shoots SELECT i, nth(i,'Nordic Light','Rush Hour','Harvest','Coastline','Night Shift','Old Town','Thaw','Monsoon'), nth(i,1,2,3,4,5), date('2016-01-10','+'||(i*120)||' days') FROM n LIMIT 8;
CREATE TABLE Photographers ("Photographer No" INTEGER PRIMARY KEY, "Photographer Name" TEXT, Country TEXT);
INSERT INTO Photographers VALUES (1,'Liv Aune','Sweden'),(2,'Ken Mori','Japan'),(3,'Bea Sousa','Portugal'),(4,'Al Reyes','Mexico'),(5,'Ida Strand','Sweden');
CREATE TABLE Themes ("Theme No" INTEGER PRIMARY KEY, Theme TEXT);
INSERT INTO Themes VALUES (1,'Nature'),(2,'Food'),(3,'Urban'),(4,'Sport'),(5,'Lifestyle');
CREATE TABLE Clients ("Client No" INTEGER PRIMARY KEY, "Client Name" TEXT, Sector TEXT, City TEXT, Country TEXT, "Account Exec" INTEGER REFERENCES Team);
INSERT INTO Clients SELECT i, nth(i,'Apex','Birch','Cobalt','Dune','Ember','Flint','Grove')||' '||nth(i,'Media','Studio','Press','Digital','Group'), pick('Advertising','News','Education'), nth(i,'Malmo','Osaka','Porto','Boston','Denver','Milan'), nth(i,'Sweden','Japan','Portugal','USA','USA','Italy'), whole(3,7) FROM n LIMIT 35;
CREATE TABLE Team ("Member No" INTEGER PRIMARY KEY, "Given Name" TEXT, Surname TEXT, Position TEXT, Supervisor INTEGER REFERENCES Team, "Start Date" DATE, City TEXT, Country TEXT);
INSERT INTO Team SELECT i, nth(i,'Hal','Mina','Joel','Suki','Dov','Edie','Finn','Gia'), nth(i,'Brandt','Sole','Ames','Hara','Katz','Moss','Rourke','Neri'), nth(i,'Owner','Sales Lead','Account Exec','Account Exec','Account Exec','Account Exec','Account Exec','Retoucher'), nth(i,NULL,1,2,2,2,2,1,1), date('2016-05-01','+'||(i*210)||' days'), nth(i,'Boston','Porto'), nth(i,'USA','Portugal') FROM n LIMIT 8;
UPDATE "Licence Invoices" AS v SET ("Billed City","Billed Country")=(SELECT City,Country FROM Clients c WHERE c."Client No"=v."Client No"), "Due On"=date("Issued On",'+30 days'), "Paid On"=CASE WHEN chance(0.9) THEN date("Issued On",'+'||whole(1,60)||' days') END, "Invoice Total"=(SELECT SUM("Unit Fee"*Qty) FROM "Licence Lines" l WHERE l."Invoice No"=v."Invoice No");
