-- The loyalty club of a chain of coffee shops.
CREATE TABLE tblCafe (cafId INTEGER PRIMARY KEY, cafName TEXT, cafCity TEXT, cafOpened DATE, cafDriveThru INTEGER);
INSERT INTO tblCafe VALUES (1,'Pearl District','Portland','2016-04-01',0),(2,'Hawthorne','Portland','2018-08-12',0),(3,'Capitol Hill','Seattle','2019-02-03',0),(4,'Aurora Avenue','Seattle','2021-06-20',1),(5,'Campus Corner','Eugene','2022-09-01',1),(6,'Old Mill','Bend','2025-06-14',0);
CREATE TABLE tblMember (memId INTEGER PRIMARY KEY, memName TEXT, memBorn DATE, memJoined DATE, memTier TEXT, memPointsBal INTEGER, memHomeCafId INTEGER REFERENCES tblCafe(cafId), memEmail TEXT, memUsesApp INTEGER);
INSERT INTO tblMember SELECT i, CASE WHEN i<4 THEN nth(i,'Holly Tran','Dev Kapoor','Walt Jennings') ELSE person() END, day('1950-01-01','2005-12-31'), day('2020-01-01','2023-12-31'), pick('Bronze','Bronze','Bronze','Silver','Silver','Gold'), whole(0,1800), whole(1,5), CASE WHEN i<4 OR chance(0.8) THEN 'm'||i||pick('@gmail.com','@outlook.com') END, chance(0.65) FROM n LIMIT 100;
CREATE TABLE tblVisit (visId INTEGER PRIMARY KEY, visMemId INTEGER REFERENCES tblMember(memId), visCafId INTEGER REFERENCES tblCafe(cafId), visTime DATETIME, visSpend REAL, visPointsEarned INTEGER, visOwnCup INTEGER);
INSERT INTO tblVisit SELECT i, whole(1,92), whole(1,5), datetime(day('2024-01-01','2025-06-15'),'+'||whole(360,1080)||' minutes'), amount(3,24), 0, chance(0.25) FROM n LIMIT 600;
UPDATE tblVisit SET visPointsEarned=CAST(visSpend*pick(10,10,20) AS INTEGER);
CREATE TABLE tblReward (rewId INTEGER PRIMARY KEY, rewTitle TEXT, rewPointsNeeded INTEGER, rewCashValue REAL);
INSERT INTO tblReward VALUES (1,'Extra Shot',50,1),(2,'Free Latte',300,5.25),(3,'Free Muffin',200,3.75),(4,'Bag of Beans',900,17),(5,'Travel Mug',1200,22),(6,'Barista Class',5000,80);
CREATE TABLE tblRedemption (redId INTEGER PRIMARY KEY, redMemId INTEGER REFERENCES tblMember(memId), redRewId INTEGER REFERENCES tblReward(rewId), redDate DATE);
INSERT INTO tblRedemption SELECT i, CASE WHEN i<7 THEN nth(i,1,2,3) ELSE whole(1,70) END, pick(1,2,2,2,3,3,4,5), day('2024-02-01','2025-06-14') FROM n LIMIT 160;
