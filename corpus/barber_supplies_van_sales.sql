-- Sells clippers and grooming goods to barbershops from vans.
CREATE TABLE Route (RouteNo INTEGER PRIMARY KEY, RouteName TEXT, LengthMiles INTEGER);
INSERT INTO Route VALUES (1,'Eastside',64),(2,'Harbor',38),(3,'Valley',112);
CREATE TABLE VanRep (RepNo INTEGER PRIMARY KEY, RepName TEXT, RouteNo INTEGER REFERENCES Route, ManagerNo INTEGER REFERENCES VanRep, HomeCity TEXT, BasePay REAL);
INSERT INTO VanRep VALUES (1,'Sal Romano',1,NULL,'Oakland',68000),(2,'Tasha Green',2,1,'Alameda',49000),(3,'Hector Paz',3,1,'Fremont',47000),(4,'Jun Park',3,3,'Oakland',36000);
CREATE TABLE Barbershop (ShopNo INTEGER PRIMARY KEY, ShopName TEXT, Owner TEXT, City TEXT, Chairs INTEGER, TabBalance REAL);
INSERT INTO Barbershop SELECT i, nth(i,'Sharp','Classic','Uptown','Royal','Fresh')||' '||nth(i,'Cuts','Fades','Shave','Parlor'), person(), nth(i,'Oakland','Alameda','Fremont'), whole(1,10), pick(0,amount(20,900)) FROM n LIMIT 20;
CREATE TABLE Brand (BrandNo INTEGER PRIMARY KEY, BrandName TEXT, Country TEXT);
INSERT INTO Brand VALUES (1,'Buzzline','USA'),(2,'Kamisori','Japan'),(3,'Figaro','Italy');
CREATE TABLE Goods (GoodsNo INTEGER PRIMARY KEY, GoodsName TEXT, Category TEXT, BrandNo INTEGER REFERENCES Brand, ProPrice REAL, OurCost REAL, UnitsInDepot INTEGER, Cordless INTEGER);
INSERT INTO Goods SELECT i, nth(i,'Fade Clipper','Straight Razor','Matte Pomade','Detail Trimmer','Thinning Shears','Beard Oil','Foil Shaver','Razor Refills','Aftershave','Blow Dryer'), nth(i,'Electrical','Blades','Grooming'), nth(i,1,2,3), amount(12,160), amount(3,11), nth(i,45,120,0,18), i IN (1,7) FROM n LIMIT 10;
CREATE TABLE VanSale (SaleNo INTEGER PRIMARY KEY, ShopNo INTEGER REFERENCES Barbershop, RepNo INTEGER REFERENCES VanRep, SaleDay DATE, SharpeningFee REAL);
INSERT INTO VanSale SELECT i, whole(1,19), whole(1,4), day('2024-01-01','2025-06-14'), pick(0,0,15,30) FROM n LIMIT 115;
CREATE TABLE VanSaleLine (SaleNo INTEGER REFERENCES VanSale, GoodsNo INTEGER REFERENCES Goods, Units INTEGER, PriceGiven REAL);
INSERT INTO VanSaleLine SELECT i%115+1, whole(1,9), whole(1,12), amount(12,140) FROM n LIMIT 195;
