-- The sales force and CRM of a maker of conveyors.
CREATE TABLE Office (OfficeId INTEGER PRIMARY KEY, City TEXT, Country TEXT);
INSERT INTO Office VALUES (1,'Lyon','France'),(2,'Essen','Germany'),(3,'Turin','Italy'),(4,'Bremen','Germany');
CREATE TABLE Team (TeamId INTEGER PRIMARY KEY, TeamName TEXT, LeaderId INTEGER REFERENCES Employee(EmployeeId), OfficeId INTEGER REFERENCES Office(OfficeId));
INSERT INTO Team SELECT i, nth(i,'Enterprise','Channel','Aftermarket','Export','Inside Sales'), i+1, nth(i,1,2,3,4) FROM n LIMIT 5;
CREATE TABLE Employee (EmployeeId INTEGER PRIMARY KEY, FullName TEXT, TeamId INTEGER REFERENCES Team(TeamId), ReportsTo INTEGER REFERENCES Employee(EmployeeId), BaseSalary REAL, Quota REAL, HiredOn DATE, BornOn DATE);
INSERT INTO Employee SELECT i, CASE WHEN i<9 THEN nth(i,'Greta Voss','Marc Petit','Ilse Brandt','Dario Conti','Anouk Roy','Piet Claes','Sonja Alt','Remy Blanc') ELSE person() END, 1+(i+3)%5, CASE WHEN i=1 THEN NULL WHEN i<7 THEN 1 ELSE whole(2,6) END, whole(38,95)*1000, whole(10,40)*10000, day('2017-01-01','2020-12-31'), day('1965-01-01','1997-01-01') FROM n LIMIT 33;
CREATE TABLE PastTeam (EmployeeId INTEGER REFERENCES Employee(EmployeeId), TeamId INTEGER REFERENCES Team(TeamId), JoinedOn DATE, LeftOn DATE);
INSERT INTO PastTeam SELECT EmployeeId, 1+(TeamId+whole(0,3))%5, HiredOn, day('2021-01-01','2023-12-31') FROM Employee WHERE EmployeeId<20;
CREATE TABLE Account (AccountId INTEGER PRIMARY KEY, AccountName TEXT, Industry TEXT, City TEXT, Country TEXT, OwnerId INTEGER REFERENCES Employee(EmployeeId), CreditLimit REAL);
INSERT INTO Account SELECT i, nth(i,'Arden','Bolt','Corvo','Delta','Ekman','Falk','Gavia','Horn','Isar')||' '||nth(i,'Foods','Mining','Parcels','Glass','Paper'), nth(i,'Food','Mining','Logistics','Glass','Paper'), nth(i,'Lille','Bonn','Parma','Ghent'), nth(i,'France','Germany','Italy','Belgium'), whole(2,14), whole(5,50)*10000 FROM n LIMIT 44;
CREATE TABLE Product (ProductId INTEGER PRIMARY KEY, ProductName TEXT, Family TEXT, ListPrice REAL, InStock INTEGER);
INSERT INTO Product SELECT i, nth(i,'Flat Belt','Drum Motor','Gravity Roller','Cleated Belt','Gear Motor','Taper Roller','Mesh Belt','Servo Drive','Impact Roller'), nth(i,'Belts','Drives','Rollers'), whole(20,200)*10, whole(0,90) FROM n LIMIT 9;
CREATE TABLE Deal (DealId INTEGER PRIMARY KEY, AccountId INTEGER REFERENCES Account(AccountId), RepId INTEGER REFERENCES Employee(EmployeeId), SignedOn DATE, DueOn DATE, DeliveredOn DATE, Freight REAL);
INSERT INTO Deal SELECT i, whole(1,41), whole(2,28), day('2021-01-01','2023-12-31'), NULL, NULL, amount(80,900) FROM n LIMIT 160;
UPDATE Deal SET DueOn=date(SignedOn,'+30 days'), DeliveredOn=date(SignedOn,'+'||whole(10,40)||' days');
CREATE TABLE DealLine (DealId INTEGER REFERENCES Deal(DealId), ProductId INTEGER REFERENCES Product(ProductId), Price REAL, Qty INTEGER, Discount REAL);
INSERT INTO DealLine SELECT CASE WHEN i<=160 THEN i ELSE whole(1,160) END, whole(1,8), whole(20,200)*10, whole(1,12), pick(0,0,0.05,0.1,0.2) FROM n LIMIT 360;
