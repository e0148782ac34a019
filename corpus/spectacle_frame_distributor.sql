-- Distributes frames and sunglasses to opticians.
CREATE TABLE House (HouseID INTEGER PRIMARY KEY, HouseName TEXT, HomeCity TEXT, HomeCountry TEXT, IsLuxury INTEGER);
INSERT INTO House VALUES (1,'Cadore','Belluno','Italy',1),(2,'Sabae Works','Fukui','Japan',1),(3,'Kopen','Aarhus','Denmark',0),(4,'Visto','Treviso','Italy',0);
CREATE TABLE Frame (FrameID INTEGER PRIMARY KEY, FrameName TEXT, HouseID INTEGER REFERENCES House, Shape TEXT, Material TEXT, IsSunglass INTEGER, Grams INTEGER, MSRP REAL, ImportCost REAL, PiecesAvailable INTEGER, PiecesAsSamples INTEGER);
INSERT INTO Frame SELECT i, nth(i,'Milo','Greta','Pilot','Oslo','Luna','Rex','Vera','Kento','Bruno','Ada','Nemo','Isla','Otto','Zeta'), nth(i,1,2,3,4), nth(i,'Round','Square','Aviator'), nth(i,'Acetate','Titanium','Steel','Acetate','Acetate'), i%3=0, whole(9,42), whole(140,480), whole(15,55), nth(i,80,12,0,210,45), whole(0,6) FROM n LIMIT 14;
CREATE TABLE FieldRep (RepID INTEGER PRIMARY KEY, FirstName TEXT, LastName TEXT, City TEXT, DistrictManagerID INTEGER REFERENCES FieldRep, Quota REAL, HireDate DATE);
INSERT INTO FieldRep SELECT i, nth(i,'Dolores','Kent','Shira','Mateo','Paige'), nth(i,'Webb','Amos','Levin','Cruz','Dunn'), nth(i,'Seattle','Denver','Phoenix'), nth(i,NULL,1,1,2,3), whole(5,15)*10000, day('2013-01-01','2023-01-01') FROM n LIMIT 5;
CREATE TABLE Optician (OpticianID INTEGER PRIMARY KEY, PracticeName TEXT, City TEXT, State TEXT, BuyingGroup TEXT, Locations INTEGER);
INSERT INTO Optician SELECT i, nth(i,'Clearview','Iris','Focus','Summit','Bright')||' '||nth(i,'Optical','Eyecare','Vision','Eyewear'), nth(i,'Seattle','Denver','Phoenix','Boulder'), nth(i,'Washington','Colorado','Arizona','Colorado'), nth(i,'EyeUnion','OptiNet',NULL), whole(1,9) FROM n LIMIT 20;
CREATE TABLE FrameOrder (OrderID INTEGER PRIMARY KEY, OpticianID INTEGER REFERENCES Optician, RepID INTEGER REFERENCES FieldRep, OrderedOn DATE, Handling REAL, OrderType TEXT);
INSERT INTO FrameOrder SELECT i, whole(1,19), whole(1,5), day('2023-01-01','2025-06-14'), amount(6,25), pick('Stock','Stock','Special','Exchange') FROM n LIMIT 115;
CREATE TABLE FrameOrderLine (OrderID INTEGER REFERENCES FrameOrder, FrameID INTEGER REFERENCES Frame, Color TEXT, Pieces INTEGER, NetEach REAL);
INSERT INTO FrameOrderLine SELECT i%115+1, whole(1,13), pick('Black','Tortoise','Gold','Crystal'), whole(1,12), whole(60,190) FROM n LIMIT 200;
