-- A campsite's fields, pitches, campers, bookings and extras, with spaces in the names.
CREATE TABLE "Fields" ("Field ID" INTEGER PRIMARY KEY, "Field Name" TEXT, "Dogs Allowed" TEXT, "Metres To Showers" INTEGER);
INSERT INTO "Fields" VALUES (1,'Lakeside','No',60),(2,'Top Meadow','Yes',240),(3,'The Spinney','Yes',130),(4,'Paddock','No',25);
CREATE TABLE "Pitches" ("Pitch No" INTEGER PRIMARY KEY, "Field ID" INTEGER REFERENCES "Fields"("Field ID"), "Pitch Type" TEXT, "Hook Up" TEXT, "Max People" INTEGER, "Tariff" REAL);
INSERT INTO "Pitches" SELECT i, whole(1,4), nth(i,'Grass','Hardstanding','Grass','Yurt','Pod'), pick('Yes','Yes','No'), pick(2,4,4,6,8), nth(i,18,28,20,85,60)+whole(0,8) FROM n LIMIT 45;
CREATE TABLE "Campers" ("Camper ID" INTEGER PRIMARY KEY, "Camper Name" TEXT, "Country" TEXT, "Club Member" TEXT, "Mobile" TEXT);
INSERT INTO "Campers" SELECT i, CASE WHEN i<3 THEN nth(i,'Joost Bakker','Sheila Drury') ELSE person() END, pick('England','England','Wales','Netherlands','Germany'), pick('Yes','No','No'), CASE WHEN i<3 OR chance(0.85) THEN '07700 900'||(100+i) END FROM n LIMIT 90;
CREATE TABLE "Bookings" ("Booking Ref" INTEGER PRIMARY KEY, "Camper ID" INTEGER REFERENCES "Campers"("Camper ID"), "Pitch No" INTEGER REFERENCES "Pitches"("Pitch No"), "Booked On" DATE, "Arrival" DATE, "Nights" INTEGER, "Party Size" INTEGER, "Dogs" INTEGER, "Nightly Rate" REAL, "Deposit" REAL, "Status" TEXT);
INSERT INTO "Bookings" SELECT i, 1+i%85, whole(1,42), NULL, day('2023-04-01','2025-08-31'), pick(1,2,2,3,4,7,14), whole(1,6), pick(0,0,1,2), 0, pick(0,10,15), NULL FROM n LIMIT 400;
UPDATE "Bookings" SET "Booked On"=date(min("Arrival",'2025-06-14'),'-'||pick(0,3,12,40,95,170)||' days'), "Nightly Rate"=(SELECT "Tariff" FROM "Pitches" p WHERE p."Pitch No"="Bookings"."Pitch No")+pick(0,0,-3,6), "Status"=CASE WHEN chance(0.1) THEN 'Cancelled' WHEN "Arrival">'2025-06-15' THEN 'Confirmed' ELSE pick('Stayed','Stayed','Stayed','Stayed','Stayed','No Show') END;
CREATE TABLE "Extras" ("Extra ID" INTEGER PRIMARY KEY, "Booking Ref" INTEGER REFERENCES "Bookings"("Booking Ref"), "Item" TEXT, "Quantity" INTEGER, "Unit Price" REAL);
INSERT INTO "Extras" SELECT i, whole(1,400), nth(i,'Firewood','Canoe Hire','Breakfast Hamper','Ice Pack'), whole(1,4), nth(i,7.5,22,16,1) FROM n LIMIT 300;
