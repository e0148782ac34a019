-- A caterer. Bookings store their total, and lines store their amount and profit.
CREATE TABLE Kitchens (KitchenID INTEGER PRIMARY KEY, Kitchen TEXT, City TEXT);
INSERT INTO Kitchens SELECT i, nth(i,'Mill Street','Eastgate','Old Dairy'), nth(i,'Austin','Dallas','Waco') FROM n WHERE i<=3;
CREATE TABLE Planners (PlannerID INTEGER PRIMARY KEY, GivenName TEXT, FamilyName TEXT, BirthDate DATE, HireDate DATE, ReportsTo INTEGER REFERENCES Planners(PlannerID));
INSERT INTO Planners SELECT i, nth(i,'Dolores','Ray','Tess','Wade','June','Cal','Opal','Hank'), last_name(), day('1966-01-01','1995-01-01'), day('2011-01-01','2017-01-01'), CASE WHEN i>4 THEN 3 WHEN i>1 THEN 1 END FROM n WHERE i<=8;
CREATE TABLE Clients (ClientID INTEGER PRIMARY KEY, ClientName TEXT, Industry TEXT, City TEXT, OpenedOn DATE);
INSERT INTO Clients SELECT i, nth(i,'Pecan','Lonestar','Brazos','Redbud','Caliche','Mesquite','Bluebell')||' '||nth((i+6)/7,'Legal','Software','Bank','Clinic','Realty','Studios'), nth((i+6)/7,'Law','Tech','Finance','Health','Property','Media'), nth(i,'Austin','Dallas','Waco','Plano'), day('2013-01-01','2017-01-01') FROM n WHERE i<=42;
CREATE TABLE Dishes (DishID INTEGER PRIMARY KEY, Dish TEXT, Course TEXT, Diet TEXT, MenuPrice REAL, FoodCost REAL, PortionsFrozen INTEGER, PrepMinutes INTEGER);
INSERT INTO Dishes SELECT i, nth((i+3)/4,'Smoky','Garden','Lemon','Spiced','Classic','Summer')||' '||nth(i,'Soup','Tacos','Tart','Slaw'), nth(i,'Starter','Main','Dessert','Side'), nth(i,'Vegan','Regular','Keto'), amount(8,16), CASE WHEN i%4=0 THEN 13 ELSE amount(3,8) END, whole(0,90), whole(10,80) FROM n WHERE i<=24;
CREATE TABLE Bookings (BookingID INTEGER PRIMARY KEY, ClientID INTEGER REFERENCES Clients(ClientID), PlannerID INTEGER REFERENCES Planners(PlannerID), KitchenID INTEGER REFERENCES Kitchens(KitchenID), EventDate DATE, Occasion TEXT, Guests INTEGER, Tip REAL, BookingTotal REAL);
INSERT INTO Bookings SELECT i, whole(1,38), whole(2,8), whole(1,3), day('2017-01-01','2019-12-31'), pick('Lunch','Lunch','Breakfast','Party'), whole(10,90), amount(0,80), 0 FROM n WHERE i<=150;
CREATE TABLE BookingDishes (BookingID INTEGER REFERENCES Bookings(BookingID), DishID INTEGER REFERENCES Dishes(DishID), Portions INTEGER, Amount REAL, Profit REAL);
INSERT INTO BookingDishes SELECT CASE WHEN i<=150 THEN i ELSE whole(1,150) END, whole(1,20), whole(10,60), 0, 0 FROM n WHERE i<=340;
UPDATE BookingDishes SET Amount=ROUND(Portions*amount(7,15),2);
UPDATE BookingDishes SET Profit=ROUND(Amount-Portions*(SELECT FoodCost FROM Dishes d WHERE d.DishID=BookingDishes.DishID),2);
UPDATE Bookings SET BookingTotal=(SELECT ROUND(SUM(Amount),2) FROM BookingDishes x WHERE x.BookingID=Bookings.BookingID);
