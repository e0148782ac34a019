-- An online coffee shop. No stored total, and lines carry a fractional discount.
CREATE TABLE Grower (GrowerId INTEGER PRIMARY KEY, GrowerName TEXT, Country TEXT);
INSERT INTO Grower SELECT i, nth(i,'Finca Sol','Kiri Hill','Boa Serra','Alto Verde','Nyeri Union','Rio Claro','La Nube','Gatura'), nth(i,'Colombia','Kenya','Brazil') FROM n WHERE i<=8;
CREATE TABLE Coffee (CoffeeId INTEGER PRIMARY KEY, CoffeeName TEXT, Roast TEXT, GrowerId INTEGER REFERENCES Grower(GrowerId), ListPrice REAL, Cost REAL, BagsInStock INTEGER, BagsOnOrder INTEGER);
INSERT INTO Coffee SELECT i, nth(i,'Morning','Velvet','Harbour','Summit','Night','Amber')||' '||nth((i+5)/6,'Blend','Reserve','Estate','Peaberry'), nth(i,'Light','Medium','Dark','Decaf'), whole(1,7), amount(14,22), CASE WHEN i%7=0 THEN 17 ELSE amount(5,11) END, whole(0,200), whole(0,60) FROM n WHERE i<=24;
CREATE TABLE Shopper (ShopperId INTEGER PRIMARY KEY, FirstName TEXT, LastName TEXT, City TEXT, Country TEXT, SignupDate DATE);
INSERT INTO Shopper SELECT i, first_name(), last_name(), nth(i,'Oslo','Malmo','Aarhus','Bergen','Lund','Odense'), nth(i,'Norway','Sweden','Denmark'), day('2019-01-01','2021-01-01') FROM n WHERE i<=55;
CREATE TABLE Courier (CourierId INTEGER PRIMARY KEY, CourierName TEXT);
INSERT INTO Courier SELECT i, nth(i,'Fjordpost','Boxly','Nordbud') FROM n WHERE i<=3;
CREATE TABLE Purchase (PurchaseId INTEGER PRIMARY KEY, ShopperId INTEGER REFERENCES Shopper(ShopperId), PurchaseDate DATE, CourierId INTEGER REFERENCES Courier(CourierId), Channel TEXT, Postage REAL);
INSERT INTO Purchase SELECT i, whole(1,50), day('2021-01-01','2024-12-31'), whole(1,3), pick('Web','Web','App'), amount(3,9) FROM n WHERE i<=170;
CREATE TABLE PurchaseItem (PurchaseId INTEGER REFERENCES Purchase(PurchaseId), CoffeeId INTEGER REFERENCES Coffee(CoffeeId), UnitPrice REAL, Quantity INTEGER, Discount REAL);
INSERT INTO PurchaseItem SELECT CASE WHEN i<=170 THEN i ELSE whole(1,170) END, whole(1,20), amount(12,20), whole(1,6), pick(0,0,0.1,0.2) FROM n WHERE i<=390;
