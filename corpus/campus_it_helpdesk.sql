-- A university's IT help desk, with spaces in its names.
CREATE TABLE "Technicians" ("Tech ID" INTEGER PRIMARY KEY, "Tech Name" TEXT, "Team" TEXT, "Tier" INTEGER);
INSERT INTO "Technicians" VALUES (1,'Abby Cole','Service Desk',1),(2,'Ravi Menon','Service Desk',1),(3,'Stefan Kruger','Networks',2),(4,'Joy Achebe','Desktop',2),(5,'Liam Doyle','Networks',3),(6,'Wen Li','Desktop',1);
CREATE TABLE "Callers" ("Caller ID" INTEGER PRIMARY KEY, "Caller Name" TEXT, "Caller Type" TEXT, "Faculty" TEXT, "Extension" TEXT);
INSERT INTO "Callers" SELECT i, CASE i WHEN 4 THEN 'Miriam Achterberg' ELSE person() END, pick('Student','Student','Lecturer','Admin'), pick('Law','Medicine','Arts','Engineering'), 'x'||(3100+i) FROM n LIMIT 100;
CREATE TABLE "Priority Levels" ("Priority Code" TEXT PRIMARY KEY, "Priority Name" TEXT, "Target Hours" INTEGER);
INSERT INTO "Priority Levels" VALUES ('P1','Critical',4),('P2','High',12),('P3','Normal',48),('P4','Low',120);
CREATE TABLE "Tickets" ("Ticket No" INTEGER PRIMARY KEY, "Caller ID" INTEGER REFERENCES "Callers"("Caller ID"), "Logged By" INTEGER REFERENCES "Technicians"("Tech ID"), "Assigned To" INTEGER REFERENCES "Technicians"("Tech ID"), "Priority Code" TEXT REFERENCES "Priority Levels"("Priority Code"), "Category" TEXT, "Channel" TEXT, "Opened At" DATETIME, "Resolved At" DATETIME, "Status" TEXT, "Times Reopened" INTEGER, "CSAT" INTEGER);
INSERT INTO "Tickets" SELECT 7000+i, CASE WHEN i<4 THEN 4 ELSE whole(1,92) END, whole(1,3), CASE WHEN chance(0.94) THEN whole(1,5) END, pick('P1','P2','P3','P3','P3','P4'), pick('Password','Password','Wifi','Printing','Laptop','Software'), pick('Phone','Portal','Walk-in'), moment('2024-01-01','2025-06-11'), NULL, pick('Resolved','Resolved','Resolved','Resolved','Open','On Hold'), pick(0,0,0,0,1,2), NULL FROM n LIMIT 480;
UPDATE "Tickets" SET "Resolved At"=datetime("Opened At",'+'||pick(whole(5,200),whole(60,5500))||' minutes'), CSAT=pick(NULL,1,3,4,5,5) WHERE Status='Resolved';
CREATE TABLE "Parts Used" ("Line No" INTEGER PRIMARY KEY, "Ticket No" INTEGER REFERENCES "Tickets"("Ticket No"), "Part" TEXT, "Qty" INTEGER, "Unit Cost" REAL);
INSERT INTO "Parts Used" SELECT i, 7000+whole(1,480), nth(i,'Toner','Keyboard','Network Cable','Battery','Charger'), whole(1,4), nth(i,62,18,4.5,75,29) FROM n LIMIT 140;
