-- A bistro's tables, waiters, menu and guest checks.
CREATE TABLE Waiter (WaiterId INTEGER PRIMARY KEY, FirstName TEXT, LastName TEXT, HiredOn DATE, HourlyWage REAL, TrainedById INTEGER REFERENCES Waiter(WaiterId));
INSERT INTO Waiter VALUES (1,'Colette','Marin','2017-03-01',17.5,NULL),(2,'Idris','Bello','2019-09-15',16,1),(3,'Paolo','Greco','2021-05-10',15,1),(4,'June','Park','2023-02-20',14,2),(5,'Marta','Wolny','2023-11-01',13.5,1),(6,'Theo','Banks','2025-06-09',12.5,2);
CREATE TABLE DiningTable (TableNo INTEGER PRIMARY KEY, Area TEXT, Seats INTEGER);
INSERT INTO DiningTable SELECT i, nth(i,'Main Room','Terrace','Main Room','Bar'), nth(i,4,6,8,2,4) FROM n LIMIT 14;
CREATE TABLE Dish (DishId INTEGER PRIMARY KEY, DishName TEXT, Course TEXT, MenuPrice REAL, Calories INTEGER, IsVegetarian INTEGER, IsGlutenFree INTEGER);
INSERT INTO Dish VALUES (1,'Onion Soup','Starter',9,380,1,0),(2,'Garlic Snails','Starter',12,310,0,1),(3,'Goat Cheese Salad','Starter',11,420,1,1),(4,'Steak Frites','Main',28,1100,0,1),(5,'Duck Confit','Main',26,950,0,1),(6,'Mushroom Risotto','Main',19,720,1,1),(7,'Sea Bream','Main',25,540,0,0),(8,'Creme Brulee','Dessert',8.5,450,1,1),(9,'Tarte Tatin','Dessert',9.5,510,1,0),(10,'Tripe Stew','Main',18,680,0,0);
CREATE TABLE GuestCheck (CheckId INTEGER PRIMARY KEY, TableNo INTEGER REFERENCES DiningTable(TableNo), WaiterId INTEGER REFERENCES Waiter(WaiterId), SeatedAt DATETIME, PaidAt DATETIME, Covers INTEGER, Service TEXT, BillTotal REAL, Tip REAL, WasBooked INTEGER);
INSERT INTO GuestCheck SELECT i, whole(1,13), whole(1,5), datetime(day('2024-01-02','2025-06-15'),'+'||pick(720,750,795,1110,1140,1200,1245)||' minutes'), NULL, whole(1,7), NULL, 0, 0, chance(0.6) FROM n LIMIT 280;
CREATE TABLE CheckLine (LineId INTEGER PRIMARY KEY, CheckId INTEGER REFERENCES GuestCheck(CheckId), DishId INTEGER REFERENCES Dish(DishId), Portions INTEGER, PriceEach REAL, SentBack INTEGER);
INSERT INTO CheckLine SELECT i, (i-1)%280+1, whole(1,9), whole(1,4), 0, chance(0.06) FROM n LIMIT 600;
UPDATE CheckLine SET PriceEach=(SELECT MenuPrice FROM Dish d WHERE d.DishId=CheckLine.DishId)-pick(0,0,1);
UPDATE GuestCheck SET PaidAt=datetime(SeatedAt,'+'||whole(35,160)||' minutes'), Service=CASE WHEN time(SeatedAt)<'16' THEN 'Lunch' ELSE 'Dinner' END, BillTotal=(SELECT SUM(Portions*PriceEach) FROM CheckLine l WHERE l.CheckId=GuestCheck.CheckId);
UPDATE GuestCheck SET Tip=round(BillTotal*pick(0,0.08,0.1,0.15,0.22),2);
