-- A gelato maker selling tubs to outlets, with a brief price list.
CREATE TABLE Dairy (DairyId INTEGER PRIMARY KEY, Name TEXT, Village TEXT, Region TEXT, HerdSize INTEGER);
INSERT INTO Dairy VALUES (1,'Clover Vale','Kilrush','Clare',180),(2,'Ardmore Creamery','Ardmore','Waterford',420),(3,'Oat Works','Naas','Kildare',NULL);
CREATE TABLE Style (StyleId INTEGER PRIMARY KEY, Name TEXT);
INSERT INTO Style VALUES (1,'Gelato'),(2,'Sorbet'),(3,'Frozen Yogurt');
CREATE TABLE Flavour (FlavourId INTEGER PRIMARY KEY, Name TEXT, StyleId INTEGER REFERENCES Style, DairyId INTEGER REFERENCES Dairy, SugarGrams REAL, FatGrams REAL, ContainsNuts INTEGER, IsSeasonal INTEGER, TubListPrice REAL, TubCost REAL, TubsInFreezer INTEGER);
INSERT INTO Flavour SELECT i, nth(i,'Pistachio','Lemon','Honey Berry','Dark Chocolate','Mango','Plain Tart','Hazelnut','Blood Orange','Peach','White Chocolate','Raspberry','Fig'), nth(i,1,2,3), nth(i,1,3,2), amount(12,28), amount(0,14), i IN (1,7), i%4=0, amount(22,40), amount(7,14), nth(i,60,25,0,140,9) FROM n LIMIT 12;
CREATE TABLE VanSeller (SellerId INTEGER PRIMARY KEY, Name TEXT, Region TEXT, ManagerId INTEGER REFERENCES VanSeller, StartDate DATE, CommissionRate REAL);
INSERT INTO VanSeller SELECT i, nth(i,'Maeve Duffy','Ronan Hale','Ciara Nolan','Piotr Lis','Fionn Carey'), nth(i,'Clare','Kerry','Waterford'), nth(i,NULL,1,1,2,2), day('2016-01-01','2023-01-01'), whole(2,7) FROM n LIMIT 5;
CREATE TABLE Outlet (OutletId INTEGER PRIMARY KEY, Name TEXT, Kind TEXT, Town TEXT, Region TEXT, BySea INTEGER, FreezersLent INTEGER);
INSERT INTO Outlet SELECT i, nth(i,'Strand','Pier','Abbey','Market','Dunes','Castle','Plaza')||' '||nth(i,'Kiosk','Cinema','Bistro'), nth(i,'Kiosk','Cinema','Restaurant'), nth(i,'Lahinch','Dingle','Tramore','Ennis'), nth(i,'Clare','Kerry','Waterford','Clare'), i%4<>0, whole(0,3) FROM n LIMIT 21;
CREATE TABLE Ticket (TicketId INTEGER PRIMARY KEY, OutletId INTEGER REFERENCES Outlet, SellerId INTEGER REFERENCES VanSeller, SoldOn DATE, DryIceCharge REAL, PaidOnSpot TEXT);
INSERT INTO Ticket SELECT i, whole(1,20), whole(1,5), day('2023-04-01','2025-06-14'), pick(0,6,12), pick('Yes','No') FROM n LIMIT 130;
CREATE TABLE TicketFlavour (TicketId INTEGER REFERENCES Ticket, FlavourId INTEGER REFERENCES Flavour, TubsSold INTEGER, TubsFree INTEGER, TubPrice REAL);
INSERT INTO TicketFlavour SELECT i%130+1, whole(1,11), whole(1,14), pick(0,0,0,1,2), amount(20,38) FROM n LIMIT 200;
