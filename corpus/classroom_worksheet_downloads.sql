-- Sells teaching resources as downloads to schools.
CREATE TABLE "school" ("school id" INTEGER PRIMARY KEY, "school name" TEXT, "phase" TEXT, "pupils" INTEGER, "town" TEXT, "region" TEXT, "liaison id" INTEGER REFERENCES "staff member");
INSERT INTO school SELECT i, nth(i,'Oakfield','Riverside','Hillcrest','Meadow','Kingsway','Parkside','Westgate','Brook')||' '||nth(i,'Academy','School','College','Prep','Institute'), pick('Primary','Secondary'), whole(90,1500), nth(i,'Truro','Derby','Durham','Exeter','Luton','Hexham'), nth(i,'South West','Midlands','North East','South West','East','North East'), whole(3,6) FROM n LIMIT 40;
CREATE TABLE "resource" ("resource id" INTEGER PRIMARY KEY, "title" TEXT, "scheme id" INTEGER REFERENCES scheme, "subject id" INTEGER REFERENCES subject, "pages" INTEGER, "lesson minutes" INTEGER, "year group" INTEGER, "catalogue price" REAL);
INSERT INTO resource SELECT i, nth(i,'Fractions','Poetry','Magnets','Romans','Rivers')||' '||nth(i,'Quiz','Workbook','Slides','Flashcards','Project','Test','Poster'), whole(1,6), nth(i,1,2,3,4,5), whole(2,80), pick(20,30,45,60), whole(1,11), whole(3,25) FROM n LIMIT 35;
CREATE TABLE "scheme" ("scheme id" INTEGER PRIMARY KEY, "scheme name" TEXT, "contributor id" INTEGER REFERENCES contributor);
INSERT INTO scheme SELECT i, nth(i,'First Steps','Stretch','Catch Up','Exam Ready','Homework Hub','Big Ideas'), nth(i,1,2,3,4) FROM n LIMIT 6;
CREATE TABLE "contributor" ("contributor id" INTEGER PRIMARY KEY, "contributor name" TEXT, "town" TEXT);
INSERT INTO contributor VALUES (1,'Meg Tully','Derby'),(2,'Anil Shah','Luton'),(3,'Rob Kemp','Truro'),(4,'Josie Bright','Derby');
CREATE TABLE "subject" ("subject id" INTEGER PRIMARY KEY, "subject name" TEXT);
INSERT INTO subject VALUES (1,'Maths'),(2,'English'),(3,'Science'),(4,'History'),(5,'Geography');
CREATE TABLE "staff member" ("staff id" INTEGER PRIMARY KEY, "name" TEXT, "job title" TEXT, "town" TEXT, "region" TEXT, "date hired" DATE, "reports to" INTEGER REFERENCES "staff member");
INSERT INTO "staff member" SELECT i, nth(i,'Jill Cope','Ken Ash','Lara Dean','Mo Farouk','Nia Rees','Ollie Stone','Pam Voss','Quin Hale'), nth(i,'Director','Sales Manager','Liaison','Liaison','Liaison','Liaison','Editor','Proofreader'), nth(i,'Derby','Exeter'), nth(i,'Midlands','South West'), date('2017-01-09','+'||(i*210)||' days'), nth(i,NULL,1,2,2,2,2,1,7) FROM n LIMIT 8;
CREATE TABLE "invoice" ("invoice id" INTEGER PRIMARY KEY, "school id" INTEGER REFERENCES school, "invoice date" DATE, "due date" DATE, "settled date" DATE, "billing town" TEXT, "billing region" TEXT, "amount" REAL);
INSERT INTO invoice SELECT i, whole(1,36), day('2019-01-01','2022-12-31'),NULL,NULL,NULL,NULL,0 FROM n LIMIT 165;
CREATE TABLE "invoice detail" ("detail id" INTEGER PRIMARY KEY, "invoice id" INTEGER REFERENCES invoice, "resource id" INTEGER REFERENCES resource, "price" REAL, "quantity" INTEGER, "percent off" INTEGER);
INSERT INTO "invoice detail" SELECT i, CASE WHEN i<=165 THEN i ELSE whole(1,165) END, whole(1,29), whole(3,24), whole(1,15), pick(0,0,10,25) FROM n LIMIT 360;
UPDATE invoice AS v SET ("billing town","billing region")=(SELECT town,region FROM school s WHERE s."school id"=v."school id"), "due date"=date("invoice date",'+28 days'), "settled date"=CASE WHEN chance(0.9) THEN date("invoice date",'+'||whole(2,70)||' days') END, amount=(SELECT ROUND(SUM(price*quantity*(1-"percent off"/100.0)),2) FROM "invoice detail" d WHERE d."invoice id"=v."invoice id");
