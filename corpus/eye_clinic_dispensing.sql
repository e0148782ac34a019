-- An eye clinic's patients, sight tests and spectacle orders, with prefixed names.
CREATE TABLE tblOptom (opID INTEGER PRIMARY KEY, opName TEXT, opBranch TEXT, opLocum INTEGER);
INSERT INTO tblOptom VALUES (1,'Farah Malik','Market Square',0),(2,'Owen Rees','Market Square',0),(3,'Lucia Ferro','Westgate',0),(4,'Ken Abara','Westgate',1),(5,'Judith Stone','Parkside',1);
CREATE TABLE tblPatient (ptID INTEGER PRIMARY KEY, ptForename TEXT, ptSurname TEXT, ptDOB DATE, ptEmail TEXT, ptDiabetic TEXT, ptRecallDue DATE);
INSERT INTO tblPatient SELECT i, CASE i WHEN 5 THEN 'Maureen' ELSE first_name() END, CASE i WHEN 5 THEN 'Tibbs' ELSE last_name() END, day('1938-01-01','2018-01-01'), CASE WHEN chance(0.8) THEN 'pt'||i||'@example.org' END, pick('N','N','N','Y'), day('2025-01-01','2026-12-31') FROM n LIMIT 140;
CREATE TABLE tblExam (exID INTEGER PRIMARY KEY, exPtID INTEGER REFERENCES tblPatient(ptID), exOpID INTEGER REFERENCES tblOptom(opID), exDate DATE, exType TEXT, exPressureL INTEGER, exPressureR INTEGER, exReferred INTEGER, exFee REAL);
INSERT INTO tblExam SELECT i, CASE WHEN i<3 THEN 5 ELSE whole(1,132) END, whole(1,5), day('2023-01-03','2025-06-14'), pick('Routine','Routine','Routine','Contact lens','Emergency'), whole(10,26), whole(10,26), chance(0.12), pick(0,25,25,39,60) FROM n LIMIT 340;
CREATE TABLE tblFrame (frID INTEGER PRIMARY KEY, frModel TEXT, frBrand TEXT, frMaterial TEXT, frCost REAL, frRRP REAL, frOnHand INTEGER);
INSERT INTO tblFrame SELECT i, nth(i,'Aviator','Bookish','Cateye','Dockside','Eton','Flint','Gatsby','Halo','Indie','Juno','Kite','Loft'), nth(i,'Occhio','Specline','Nordlys'), nth(i,'Titanium','Acetate','Steel','Acetate'), whole(15,60), whole(70,240), nth(i,4,0,12,7,2) FROM n LIMIT 12;
CREATE TABLE tblOrder (orID INTEGER PRIMARY KEY, orPtID INTEGER REFERENCES tblPatient(ptID), orFrID INTEGER REFERENCES tblFrame(frID), orPlaced DATE, orCollected DATE, orLens TEXT, orPairs INTEGER, orPairPrice REAL);
INSERT INTO tblOrder SELECT i, CASE i WHEN 1 THEN 5 ELSE whole(1,125) END, whole(1,11), day('2023-01-03','2025-05-25'), NULL, pick('Single vision','Single vision','Varifocal','Bifocal'), pick(1,1,1,2,3), whole(60,390) FROM n LIMIT 230;
UPDATE tblOrder SET orCollected=date(orPlaced,'+'||whole(3,20)||' days') WHERE chance(0.9);
