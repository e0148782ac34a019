-- An independent garage: owners, cars, job cards, the parts fitted and MOT tests.
CREATE TABLE Owners (OwnerID INTEGER PRIMARY KEY, FullName TEXT, Village TEXT, IsBusiness INTEGER);
INSERT INTO Owners SELECT i, CASE WHEN i<4 THEN nth(i,'Derek Pugh','Linda Shaw','Raj Bains') ELSE person() END, pick('Elmley','Cropthorne','Fladbury','Bredon'), chance(0.2) FROM n LIMIT 60;
CREATE TABLE Cars (CarID INTEGER PRIMARY KEY, OwnerID INTEGER REFERENCES Owners(OwnerID), Plate TEXT, Make TEXT, Fuel TEXT, ModelYear INTEGER, Mileage INTEGER);
INSERT INTO Cars SELECT i, 1+i%55, 'VX'||(10+i)||' KLM', pick('Ford','Volkswagen','Toyota','BMW','Skoda','Nissan'), pick('petrol','petrol','diesel','hybrid','electric'), whole(2004,2022), whole(8000,190000) FROM n LIMIT 85;
CREATE TABLE Mechanics (MechanicID INTEGER PRIMARY KEY, MechanicName TEXT, HourlyWage REAL, MotTester INTEGER);
INSERT INTO Mechanics VALUES (1,'Big Al',21,1),(2,'Stevie',18.5,1),(3,'Monika',19,0),(4,'Connor',12.5,0);
CREATE TABLE Parts (PartID INTEGER PRIMARY KEY, PartName TEXT, Brand TEXT, CostPrice REAL, OnShelf INTEGER, ReorderAt INTEGER);
INSERT INTO Parts VALUES (1,'Brake Pads','Brembo',22,14,8),(2,'Brake Disc','Brembo',38,4,6),(3,'Oil Filter','Mann',5,40,15),(4,'Spark Plug','NGK',4,9,20),(5,'Battery','Bosch',68,5,3),(6,'Wiper Blade','Bosch',6,22,10),(7,'Clutch Kit','Valeo',140,1,2),(8,'Tyre','Michelin',62,24,12),(9,'Alternator','Valeo',120,2,1);
CREATE TABLE JobCards (JobNo INTEGER PRIMARY KEY, CarID INTEGER REFERENCES Cars(CarID), MechanicID INTEGER REFERENCES Mechanics(MechanicID), JobType TEXT, BookedIn TEXT, PromisedBy TEXT, HandedBack TEXT, LabourHours REAL, LabourRate REAL, RecoveryFee REAL, CourtesyCar INTEGER);
INSERT INTO JobCards SELECT i, whole(1,80), whole(1,4), pick('service','service','repair','diagnostic','bodywork'), d, date(d,'+'||whole(1,4)||' days'), CASE WHEN i%25>0 THEN date(d,'+'||whole(0,5)||' days') END, whole(1,18)/2.0, pick(55,60,68), pick(0,0,0,0,75,120), chance(0.25) FROM (SELECT i, day('2023-01-01','2025-06-10') d FROM n LIMIT 320 OFFSET 0);
CREATE TABLE JobParts (JobNo INTEGER REFERENCES JobCards(JobNo), PartID INTEGER REFERENCES Parts(PartID), Quantity INTEGER, SellPrice REAL, PRIMARY KEY (JobNo, PartID));
INSERT OR IGNORE INTO JobParts SELECT 1+i%290, whole(1,8), whole(1,4), 0 FROM n LIMIT 560;
UPDATE JobParts SET SellPrice=ROUND(amount(1.2,1.7)*(SELECT CostPrice FROM Parts p WHERE p.PartID=JobParts.PartID),2);
CREATE TABLE MotTests (TestID INTEGER PRIMARY KEY, CarID INTEGER REFERENCES Cars(CarID), TestDate TEXT, Result TEXT, Advisories INTEGER);
INSERT INTO MotTests SELECT i, whole(1,78), day('2023-01-01','2025-06-14'), pick('pass','pass','fail'), whole(0,5) FROM n LIMIT 170;
