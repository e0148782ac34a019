-- A metro's lost property office, with prefixed names.
CREATE TABLE lpStation (stCode INTEGER PRIMARY KEY, stName TEXT, stLine TEXT, stStaffed INTEGER, stLockers INTEGER);
INSERT INTO lpStation SELECT i, nth(i,'Central','Museum','Docklands','Airport','Stadium','Old Town','Parkway','Hillside'), nth(i,'Red','Blue','Yellow'), i<6, nth(i,60,0,12,40,8,0) FROM n LIMIT 8;
CREATE TABLE lpCategory (ctCode INTEGER PRIMARY KEY, ctLabel TEXT, ctKeepDays INTEGER, ctReclaimFee REAL, ctSecure INTEGER);
INSERT INTO lpCategory VALUES (1,'Phone',90,10,1),(2,'Umbrella',14,0,0),(3,'Wallet',90,5,1),(4,'Keys',60,0,1),(5,'Coat',30,2,0),(6,'Laptop',120,20,1),(7,'Toy',28,0,0),(8,'Bicycle',45,15,0);
CREATE TABLE lpClerk (ckCode INTEGER PRIMARY KEY, ckName TEXT, ckStation INTEGER REFERENCES lpStation(stCode));
INSERT INTO lpClerk VALUES (1,'Edna Voss',1),(2,'Farouk Din',1),(3,'Gemma Rudd',4),(4,'Hiro Mori',3);
CREATE TABLE lpItem (itNo INTEGER PRIMARY KEY, itCategory INTEGER REFERENCES lpCategory(ctCode), itColour TEXT, itFoundAt INTEGER REFERENCES lpStation(stCode), itHeldAt INTEGER REFERENCES lpStation(stCode), itLoggedBy INTEGER REFERENCES lpClerk(ckCode), itReleasedBy INTEGER REFERENCES lpClerk(ckCode), itFinder TEXT, itClaimant TEXT, itFoundOn DATE, itReturnedOn DATE, itEstValue REAL, itCashInside REAL, itFate TEXT);
INSERT INTO lpItem SELECT i, whole(1,7), pick('Black','Black','Blue','Pink','Grey'), whole(1,7), pick(1,1,3,4), whole(1,4), NULL, pick(NULL,person()), NULL, day('2024-01-01','2025-05-25'), NULL, whole(1,120)*5, pick(0,0,0,0,amount(2,180)), CASE WHEN i%3=0 THEN 'Returned' ELSE pick('In Store','Donated','Auctioned','Destroyed') END FROM n LIMIT 200;
UPDATE lpItem SET itClaimant=person(), itFinder=person(), itReleasedBy=whole(1,4), itReturnedOn=date(itFoundOn,'+'||whole(0,20)||' days') WHERE itFate='Returned';
