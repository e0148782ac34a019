-- A shoe factory's styles, materials and works orders, with prefixed names.
CREATE TABLE mfStyle (syCode INTEGER PRIMARY KEY, syName TEXT, syRange TEXT, syDesigner TEXT, syTradePrice REAL, syRetailPrice REAL, syLaunched DATE, syDiscont INTEGER, syBasedOn INTEGER REFERENCES mfStyle(syCode));
INSERT INTO mfStyle SELECT i, nth(i,'Oxford Cap','Chelsea Boot','Penny Loafer','Derby Brogue','Chukka Boot','Tassel Loafer','Monk Strap','Desert Boot','Ballet Flat','School Shoe'), nth(i,'Mens','Ladies','Mens','Mens','Ladies','Ladies','Mens','Mens','Ladies','Kids'), pick('Ottavia Re','Sam Cobb','Ingrid Moe'), whole(40,140), whole(150,380), day('2012-01-01','2023-12-01'), i%4=0, CASE i WHEN 4 THEN 1 WHEN 7 THEN 1 WHEN 6 THEN 3 WHEN 8 THEN 5 END FROM n LIMIT 10;
CREATE TABLE mfVendor (vnCode INTEGER PRIMARY KEY, vnName TEXT, vnCountry TEXT, vnLeadDays INTEGER);
INSERT INTO mfVendor VALUES (1,'Conceria Alba','Italy',35),(2,'Oakbark Tannery','England',14),(3,'Gomma Sud','Italy',28),(4,'Fil Nord','France',10),(5,'Porto Cork','Portugal',21);
CREATE TABLE mfMaterial (mtCode INTEGER PRIMARY KEY, mtName TEXT, mtVendor INTEGER REFERENCES mfVendor(vnCode), mtUnitCost REAL, mtOnHand INTEGER, mtAllocated INTEGER, mtVegan INTEGER);
INSERT INTO mfMaterial SELECT i, nth(i,'Black Calf','Tan Suede','Leather Sole','Rubber Sole','Waxed Thread','Cotton Laces','Brass Buckle','Crepe Sole'), nth(i,1,1,2,3,4,4,2,3), amount(.3,32), nth(i,420,0,900,150,3000,1200,40,260), whole(20,700), i>3 FROM n LIMIT 8;
CREATE TABLE mfBom (bmStyle INTEGER REFERENCES mfStyle(syCode), bmMaterial INTEGER REFERENCES mfMaterial(mtCode), bmQtyPerPair REAL);
INSERT INTO mfBom SELECT syCode, mtCode, pick(1,2,1.5) FROM mfStyle, mfMaterial WHERE mtCode<8 AND (syCode+mtCode)%2=0;
CREATE TABLE mfHand (hdCode INTEGER PRIMARY KEY, hdName TEXT, hdPieceRate REAL, hdApprentice INTEGER);
INSERT INTO mfHand SELECT i, nth(i,'Arthur Lyne','Bea Tandy','Carlos Mota','Dilys Fox','Eddie Shah','Flo Garner'), amount(2,6), i>4 FROM n LIMIT 6;
CREATE TABLE mfWorksOrder (woNo INTEGER PRIMARY KEY, woStyle INTEGER REFERENCES mfStyle(syCode), woCutBy INTEGER REFERENCES mfHand(hdCode), woStitchedBy INTEGER REFERENCES mfHand(hdCode), woStart DATE, woFinish DATE, woPairsPlanned INTEGER, woPairsMade INTEGER, woSeconds INTEGER, woLabourHrs REAL);
INSERT INTO mfWorksOrder SELECT i, whole(1,9), whole(1,6), whole(1,6), day('2024-01-01','2025-05-20'), NULL, whole(2,20)*12, 0, pick(0,whole(1,9)), amount(20,300) FROM n LIMIT 140;
UPDATE mfWorksOrder SET woFinish=date(woStart,'+'||whole(5,25)||' days'), woPairsMade=woPairsPlanned-pick(0,0,2,6) WHERE woNo%12;
