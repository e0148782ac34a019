-- A lending broker: libraries lend volumes to each other for their readers, and charge fines.
CREATE TABLE "Loan Requests" ("Request ID" INTEGER PRIMARY KEY, "Reader ID" INTEGER REFERENCES Readers("Reader ID"), "Volume ID" INTEGER REFERENCES Volumes("Volume ID"), "Lending Library ID" INTEGER REFERENCES Libraries("Library ID"), "Borrowing Library ID" INTEGER REFERENCES Libraries("Library ID"), Postage REAL, Renewals INTEGER, "Requested On" DATE, "Due On" DATE, "Returned On" DATE);
INSERT INTO "Loan Requests" SELECT i, whole(1,54), whole(1,50), whole(1,6), whole(3,8), amount(2,14), pick(0,0,1,2), day('2018-01-01','2021-12-01'), NULL, NULL FROM n LIMIT 400;
DELETE FROM "Loan Requests" WHERE "Lending Library ID"="Borrowing Library ID";
UPDATE "Loan Requests" SET "Due On"=date("Requested On",'+35 days'), "Returned On"=CASE WHEN chance(0.92) THEN date("Requested On",'+'||whole(8,65)||' days') END;
CREATE TABLE Libraries ("Library ID" INTEGER PRIMARY KEY, "Library Name" TEXT, Sector TEXT, County TEXT);
INSERT INTO Libraries SELECT i, nth(i,'Oakfield','Marlin Bay','St Brede','Northgate','Pinecrest','Harrow Hill','Tidewater','Elm Cross'), nth(i,'public','academic'), nth(i,'Avon','Fife','Kent') FROM n LIMIT 8;
CREATE TABLE Readers ("Reader ID" INTEGER PRIMARY KEY, "Reader Name" TEXT, Membership TEXT, "Born On" DATE, "Joined On" DATE);
INSERT INTO Readers SELECT i, person(), pick('student','adult','senior'), day('1945-01-01','2000-01-01'), day('2014-01-01','2017-12-31') FROM n LIMIT 60;
CREATE TABLE Writers ("Writer ID" INTEGER PRIMARY KEY, "Writer Name" TEXT, Nationality TEXT);
INSERT INTO Writers SELECT i, nth(i,'Orla','Piet','Rhea','Saul')||' '||nth(i,'Venn','Ashby','Crane'), nth(i,'Welsh','Danish','Greek') FROM n LIMIT 12;
CREATE TABLE Volumes ("Volume ID" INTEGER PRIMARY KEY, Title TEXT, "Writer ID" INTEGER REFERENCES Writers("Writer ID"), Subject TEXT, "Publication Year" INTEGER, Pages INTEGER);
INSERT INTO Volumes SELECT i, nth(i,'Salt','Iron','Winter','Paper','Amber','River','Glass')||' '||nth(i,'Roads','Kings','Songs','Maps','Years','Towns','Lives','Wars'), whole(1,11), pick('history','poetry','science','law'), whole(1950,2017), whole(90,900) FROM n LIMIT 56;
CREATE TABLE Fines ("Fine ID" INTEGER PRIMARY KEY, "Request ID" INTEGER REFERENCES "Loan Requests"("Request ID"), Amount REAL, Waived INTEGER, "Issued On" DATE, "Paid On" DATE);
INSERT INTO Fines SELECT "Request ID", "Request ID", amount(1,25), chance(0.2), "Returned On", NULL FROM "Loan Requests" WHERE "Returned On">"Due On" AND chance(0.7);
UPDATE Fines SET "Paid On"=date("Issued On",'+'||whole(0,90)||' days') WHERE Waived=0 AND chance(0.8);
