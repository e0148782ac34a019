-- A golf club's shop.
CREATE TABLE Golfer (GolferNo INTEGER PRIMARY KEY, FirstName TEXT, Surname TEXT, Membership TEXT, Handicap REAL, HomeTown TEXT, LeftHanded INTEGER, AccountBalance REAL);
INSERT INTO Golfer SELECT i, CASE i WHEN 1 THEN 'Angus' ELSE first_name() END, CASE i WHEN 1 THEN 'Baird' ELSE last_name() END, pick('Full','Weekday','Junior','Visitor'), CASE WHEN i=1 OR chance(0.85) THEN whole(1,36) END, pick('Troon','Ayr','Irvine'), chance(0.2), pick(0,amount(-90,-5),amount(5,300)) FROM n LIMIT 45;
CREATE TABLE Pro (ProNo INTEGER PRIMARY KEY, ProName TEXT, Title TEXT, HomeTown TEXT, AnswersTo INTEGER REFERENCES Pro, LessonFee REAL);
INSERT INTO Pro VALUES (1,'Isla Munn','Head Professional','Troon',NULL,70),(2,'Craig Doig','Assistant','Ayr',1,45),(3,'Beth Laird','Assistant','Troon',1,45),(4,'Ross Tait','Trainee','Irvine',2,NULL);
CREATE TABLE Label (LabelNo INTEGER PRIMARY KEY, LabelName TEXT, Country TEXT);
INSERT INTO Label VALUES (1,'Linksman','Scotland'),(2,'Apogee','USA'),(3,'Hayate','Japan');
CREATE TABLE Shelf (ShelfNo INTEGER PRIMARY KEY, ShelfName TEXT);
INSERT INTO Shelf VALUES (1,'Clubs'),(2,'Balls'),(3,'Clothing'),(4,'Accessories');
CREATE TABLE Merchandise (ItemNo INTEGER PRIMARY KEY, ItemName TEXT, ShelfNo INTEGER REFERENCES Shelf, LabelNo INTEGER REFERENCES Label, VisitorPrice REAL, MemberPrice REAL, CostPrice REAL, QtyHeld INTEGER, ReorderAt INTEGER);
INSERT INTO Merchandise SELECT i, nth(i,'Driver','Tour Dozen','Rain Jacket','Umbrella','Putter','Distance Dozen','Polo Shirt','Rangefinder','Sand Wedge','Lake Balls','Visor','Glove'), nth(i,1,2,3,4), nth(i,1,2,3), nth(i,300,40,90,30)+i, nth(i,270,35,80,26)+i, nth(i,170,20,41,12)+i, nth(i,6,50,0,14,3), whole(4,12) FROM n LIMIT 12;
CREATE TABLE TillSale (SaleNo INTEGER PRIMARY KEY, GolferNo INTEGER REFERENCES Golfer, ProNo INTEGER REFERENCES Pro, RungAt DATETIME, PaidWith TEXT, FittingFee REAL);
INSERT INTO TillSale SELECT i, i%42+1, whole(1,4), datetime(day('2024-01-01','2025-06-14'),'+'||whole(420,1100)||' minutes'), pick('Card','Cash','Prize Voucher','Account'), pick(0,0,0,25) FROM n LIMIT 130;
CREATE TABLE TillLine (SaleNo INTEGER REFERENCES TillSale, ItemNo INTEGER REFERENCES Merchandise, Qty INTEGER, TillPrice REAL);
INSERT INTO TillLine SELECT i%130+1, whole(1,11), pick(1,1,2,3), 0 FROM n LIMIT 200;
UPDATE TillLine SET TillPrice=(SELECT pick(VisitorPrice,MemberPrice) FROM Merchandise m WHERE m.ItemNo=TillLine.ItemNo);
