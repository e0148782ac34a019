-- A cash and carry for pet shops and kennels.
CREATE TABLE Cardholder (CardNo INTEGER PRIMARY KEY, BusinessName TEXT, BusinessKind TEXT, Town TEXT, CardIssued DATE, CardExpires DATE, Suspended INTEGER);
INSERT INTO Cardholder SELECT i, nth(i,'Happy','Muddy','Posh','Lucky','Furry')||' '||nth(i,'Paws','Tails','Whiskers','Hounds'), nth(i,'Pet Shop','Kennel','Groomer'), nth(i,'Corby','Rugby','Bedford','Corby','Oundle','Rugby','Olney'), day('2019-01-01','2023-06-01'), day('2025-01-01','2027-06-01'), i%9=0 FROM n LIMIT 20;
CREATE TABLE Colleague (ColleagueNo INTEGER PRIMARY KEY, Forename TEXT, Surname TEXT, Dept TEXT, ManagerNo INTEGER REFERENCES Colleague, Town TEXT, ContractHours INTEGER);
INSERT INTO Colleague SELECT i, nth(i,'Maxine','Gary','Oksana','Levi','Trish','Hamza'), last_name(), nth(i,'Office','Tills','Tills','Tills','Warehouse','Warehouse'), nth(i,NULL,1,2,2,1,5), nth(i,'Corby','Kettering'), nth(i,40,37,16,24,40,30) FROM n LIMIT 6;
CREATE TABLE BrandOwner (BrandNo INTEGER PRIMARY KEY, BrandName TEXT, Country TEXT, RebatePct REAL);
INSERT INTO BrandOwner VALUES (1,'Wagwell','England',3),(2,'Miau','Germany',0),(3,'Nordbite','Norway',5.5),(4,'Hutch & Co','England',2);
CREATE TABLE StockLine (LineCode INTEGER PRIMARY KEY, LineName TEXT, Pet TEXT, BrandNo INTEGER REFERENCES BrandOwner, UnitsPerCase INTEGER, CaseShelfPrice REAL, CaseBuyPrice REAL, CasesOnRack INTEGER, BestBefore DATE, GrainFree TEXT);
INSERT INTO StockLine SELECT i, nth(i,'Puppy Kibble','Tuna Pouches','Timothy Hay','Salmon Chews','Clumping Litter','Carrot Nibbles','Senior Kibble','Catnip Drops','Alfalfa Rings','Tripe Sticks','Kitten Milk','Willow Balls'), nth(i,'Dog','Cat','Rabbit'), nth(i,1,2,4,3,2,4), pick(6,12,24,48), amount(18,60), amount(7,16), nth(i,85,210,14,0,40), day('2025-07-01','2026-12-01'), nth(i,'No','Yes') FROM n LIMIT 12;
CREATE TABLE Trolley (TrolleyNo INTEGER PRIMARY KEY, CardNo INTEGER REFERENCES Cardholder, ColleagueNo INTEGER REFERENCES Colleague, ScannedAt DATETIME, CardSurcharge REAL);
INSERT INTO Trolley SELECT i, whole(1,19), whole(2,4), datetime(day('2024-01-01','2025-06-14'),'+'||whole(420,1080)||' minutes'), pick(0,0,1.5,3) FROM n LIMIT 120;
CREATE TABLE TrolleyLine (TrolleyNo INTEGER REFERENCES Trolley, LineCode INTEGER REFERENCES StockLine, Cases INTEGER, CasePricePaid REAL, OnPromotion INTEGER);
INSERT INTO TrolleyLine SELECT i%120+1, whole(1,11), whole(1,15), amount(17,55), chance(0.25) FROM n LIMIT 200;
