-- A pottery studio's members, tutors, courses, enrolments, firings and pots.
CREATE TABLE "Members" ("Member ID" INTEGER PRIMARY KEY, "Member Name" TEXT, "Plan" TEXT, "Joined On" DATE, "Email" TEXT, "Referred By" INTEGER REFERENCES "Members"("Member ID"));
INSERT INTO "Members" SELECT i, CASE i WHEN 1 THEN 'Edith Crowe' WHEN 2 THEN 'Barney Holt' WHEN 6 THEN 'Sana Mirza' ELSE person() END, nth(i,'Monthly','Annual','Casual'), day('2021-01-01','2024-01-01'), CASE WHEN i%8 THEN 'clay'||i||'@example.net' END, CASE WHEN i>5 AND i%3=0 THEN i%5+1 END FROM n LIMIT 55;
CREATE TABLE "Tutors" ("Tutor ID" INTEGER PRIMARY KEY, "Tutor Name" TEXT, "Speciality" TEXT, "Hourly Pay" REAL);
INSERT INTO "Tutors" VALUES (1,'Hamada Reeve','Throwing',32),(2,'Lucie Brandl','Glazing',28),(3,'Owen Leach','Sculpture',25),(4,'Tamsin Grey','Throwing',22);
CREATE TABLE "Courses" ("Course ID" INTEGER PRIMARY KEY, "Title" TEXT, "Level" TEXT, "Tutor ID" INTEGER REFERENCES "Tutors"("Tutor ID"), "Start Date" DATE, "Weeks" INTEGER, "Places" INTEGER, "Fee" REAL);
INSERT INTO "Courses" VALUES (1,'First Wheel','Beginner',1,'2024-09-09',6,20,180),(2,'Teapots','Advanced',1,'2025-01-13',8,14,290),(3,'Raku Weekend','Intermediate',2,'2025-03-08',1,18,120),(4,'Slab Building','Beginner',3,'2025-02-03',5,24,150),(5,'Glaze Chemistry','Advanced',2,'2025-04-28',10,16,340),(6,'Portrait Heads','Intermediate',3,'2025-07-07',4,12,165),(7,'Tile Making','Beginner',3,'2025-09-01',3,15,95);
CREATE TABLE "Enrolments" ("Member ID" INTEGER REFERENCES "Members"("Member ID"), "Course ID" INTEGER REFERENCES "Courses"("Course ID"), "Amount Paid" REAL, "Dropped Out" TEXT, PRIMARY KEY ("Member ID","Course ID"));
INSERT OR IGNORE INTO "Enrolments" SELECT (i-1)%48+1, whole(1,6), 0, pick('No','No','No','No','Yes') FROM n LIMIT 105;
UPDATE "Enrolments" SET "Amount Paid"=pick(1,1,1,0.5)*(SELECT Fee FROM Courses c WHERE c."Course ID"=Enrolments."Course ID");
CREATE TABLE "Firings" ("Firing ID" INTEGER PRIMARY KEY, "Kiln" TEXT, "Fired On" DATE, "Peak Temp" INTEGER, "Hours" REAL, "kWh" REAL);
INSERT INTO "Firings" SELECT i, pick('Big Bertha','Toploader','Dragon'), day('2024-01-05','2025-06-12'), whole(95,130)*10, whole(7,16), amount(25,110) FROM n LIMIT 60;
CREATE TABLE "Pots" ("Pot ID" INTEGER PRIMARY KEY, "Member ID" INTEGER REFERENCES "Members"("Member ID"), "Firing ID" INTEGER REFERENCES "Firings"("Firing ID"), "Shape" TEXT, "Clay" TEXT, "Weight g" INTEGER, "Cracked" TEXT);
INSERT INTO "Pots" SELECT i, CASE WHEN i<7 THEN i ELSE whole(1,50) END, whole(1,60), pick('Mug','Bowl','Vase','Plate','Jug'), pick('Stoneware','Porcelain','Terracotta'), whole(15,240)*10, CASE WHEN chance(0.13) THEN 'Yes' ELSE 'No' END FROM n LIMIT 380;
