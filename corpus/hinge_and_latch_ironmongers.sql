-- A wholesale ironmonger that sells door and gate hardware to the trade.
CREATE TABLE Maker (MakerId INTEGER PRIMARY KEY, MakerName TEXT, City TEXT, Country TEXT, ApprovedOn DATE);
INSERT INTO Maker SELECT i, nth(i,'Forgewell','Brassica','Tornwerk','Ferrum','Keystone','Altamira','Dunlin','Oxbow'), nth(i,'Walsall','Brescia','Velbert','Lodz'), nth(i,'England','Italy','Germany','Poland'), day('2019-01-01','2021-12-31') FROM n LIMIT 8;
CREATE TABLE Staff (StaffId INTEGER PRIMARY KEY, FirstName TEXT, LastName TEXT, City TEXT, Country TEXT, BornOn DATE, HiredOn DATE, ReportsTo INTEGER REFERENCES Staff(StaffId));
INSERT INTO Staff SELECT i, nth(i,'Moira','Des','Ravi','Tess','Colm','Ines','Hugh','Bea'), nth(i,'Platt','Orme','Nair','Dunn','Roche','Vidal','Lamb','Cole'), nth(i,'Leeds','Cork','Perth'), nth(i,'England','Ireland','Scotland'), day('1962-01-01','1998-01-01'), (2018+i%4)||'-0'||i||'-11', CASE WHEN i>4 THEN 2 WHEN i>1 THEN 1 END FROM n LIMIT 8;
CREATE TABLE Family (FamilyId INTEGER PRIMARY KEY, FamilyName TEXT);
INSERT INTO Family SELECT i, nth(i,'Hinges','Latches','Bolts','Handles','Locks','Hooks','Chains','Brackets') FROM n LIMIT 8;
CREATE TABLE Article (ArticleId INTEGER PRIMARY KEY, ArticleName TEXT, FamilyId INTEGER REFERENCES Family(FamilyId), MakerId INTEGER REFERENCES Maker(MakerId), Finish TEXT, UnitPrice REAL, QtyInStock INTEGER, QtyOnOrder INTEGER, ReorderQty INTEGER);
INSERT INTO Article SELECT i, nth((i+7)/8,'Tudor','Marine','Heavy','Slim')||' '||nth(i,'Hinge','Latch','Bolt','Handle','Lock','Hook','Chain','Bracket'), (i-1)%8+1, whole(1,8), nth(i,'Brass','Zinc','Chrome'), amount(3,40), whole(0,200), pick(0,50,100), whole(20,70) FROM n LIMIT 32;
CREATE TABLE Customer (CustomerId INTEGER PRIMARY KEY, TradingName TEXT, City TEXT, Country TEXT, JoinedOn DATE, CreditLimit REAL);
INSERT INTO Customer SELECT i, nth(i,'Ash','Birch','Cedar','Elm','Holly','Larch','Rowan','Yew')||' '||nth((i+7)/8,'Joinery','Doors','Gates','DIY','Fencing'), nth(i,'Leeds','Cork','Perth','Bangor','York'), nth(i,'England','Ireland','Scotland','Wales','England'), day('2019-01-01','2021-12-31'), whole(2,20)*500 FROM n LIMIT 40;
CREATE TABLE Invoice (InvoiceId INTEGER PRIMARY KEY, CustomerId INTEGER REFERENCES Customer(CustomerId), StaffId INTEGER REFERENCES Staff(StaffId), InvoiceDate DATE, PaidDate DATE, Carriage REAL);
INSERT INTO Invoice SELECT i, whole(1,37), whole(2,8), day('2020-01-01','2023-12-20'), NULL, amount(4,45) FROM n LIMIT 140;
UPDATE Invoice SET PaidDate=date(InvoiceDate,'+'||whole(3,60)||' days') WHERE InvoiceId%9>0;
CREATE TABLE InvoiceItem (InvoiceId INTEGER REFERENCES Invoice(InvoiceId), ArticleId INTEGER REFERENCES Article(ArticleId), UnitPrice REAL, Qty INTEGER, Discount REAL);
INSERT INTO InvoiceItem SELECT CASE WHEN i<=140 THEN i ELSE whole(1,140) END, whole(1,29), amount(3,38), whole(1,40), pick(0,0,.05,.1,.2) FROM n LIMIT 380;
