-- A campus store that rents and sells textbooks.
CREATE TABLE Campus (CampusId INTEGER PRIMARY KEY, CampusName TEXT, City TEXT, Enrollment INTEGER);
INSERT INTO Campus VALUES (1,'Lakeshore','Duluth',9800),(2,'Prairie','Fargo',12400),(3,'Downtown','Madison',21000);
CREATE TABLE Student (StudentId INTEGER PRIMARY KEY, FullName TEXT, CampusId INTEGER REFERENCES Campus, Major TEXT, HomeCity TEXT, GradYear INTEGER, OnFinancialAid INTEGER);
INSERT INTO Student SELECT i, CASE i WHEN 2 THEN 'Tyler Boyd' ELSE person() END, whole(1,3), pick('Nursing','Business','Engineering','History'), pick('Duluth','Fargo','Omaha','Boise'), whole(2025,2028), chance(0.4) FROM n LIMIT 50;
CREATE TABLE Cashier (CashierId INTEGER PRIMARY KEY, FullName TEXT, ShiftLeadId INTEGER REFERENCES Cashier, Wage REAL, WorkStudy TEXT);
INSERT INTO Cashier VALUES (1,'Marge Olin',NULL,24,'No'),(2,'Deon Wills',1,18.5,'No'),(3,'Kayla Vue',2,13,'Yes'),(4,'Ben Haas',2,13.5,'Yes');
CREATE TABLE Press (PressId INTEGER PRIMARY KEY, PressName TEXT, City TEXT);
INSERT INTO Press VALUES (1,'Harlan','Boston'),(2,'Quadrant','Madison'),(3,'Open Scholar','Houston');
CREATE TABLE Textbook (TextbookId INTEGER PRIMARY KEY, Title TEXT, Author TEXT, Subject TEXT, Edition INTEGER, PressId INTEGER REFERENCES Press, NewPrice REAL, UsedPrice REAL, BuybackPrice REAL, CopiesOnShelf INTEGER, HasAccessCode INTEGER);
INSERT INTO Textbook SELECT i, nth(i,'Intro to','Applied','Advanced')||' '||nth(i,'Calculus','Anatomy','Accounting','Chemistry','Rhetoric'), nth(i,'Stroud','Okafor','Lindqvist','Marsh'), nth(i,'Math','Science','Business','Science','English'), whole(1,12), whole(1,3), whole(110,290), whole(55,105), whole(10,50), nth(i,30,4,0,65,12,21), i%3=0 FROM n LIMIT 15;
CREATE TABLE Checkout (CheckoutId INTEGER PRIMARY KEY, StudentId INTEGER REFERENCES Student, CashierId INTEGER REFERENCES Cashier, CheckoutDate DATE, Term TEXT, ProcessingFee REAL);
INSERT INTO Checkout SELECT i, i%46+1, whole(1,4), day('2023-08-15','2025-06-10'), NULL, pick(0,2.5,5) FROM n LIMIT 120;
UPDATE Checkout SET Term=CASE WHEN STRFTIME('%m',CheckoutDate)<'06' THEN 'Spring' WHEN STRFTIME('%m',CheckoutDate)<'09' THEN 'Summer' ELSE 'Fall' END;
CREATE TABLE CheckoutBook (CheckoutId INTEGER REFERENCES Checkout, TextbookId INTEGER REFERENCES Textbook, Mode TEXT, Copies INTEGER, PriceCharged REAL, LateFee REAL);
INSERT INTO CheckoutBook SELECT i%120+1, whole(1,14), nth(i,'Rent','Buy','Rent'), pick(1,1,1,2), whole(30,220), nth(i,pick(0,0,15),0,pick(0,0,30)) FROM n LIMIT 200;
