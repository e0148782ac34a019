-- A livery yard's owners, horses, stables, grooms, extra services and bills.
CREATE TABLE Owners (OwnerId INTEGER PRIMARY KEY, OwnerName TEXT, Town TEXT, Phone TEXT);
INSERT INTO Owners SELECT i, CASE i WHEN 1 THEN 'Camilla Royle' WHEN 2 THEN 'Declan Burke' ELSE person() END, nth(i,'Newbury','Lambourn','Wantage'), CASE WHEN i%5 THEN '07700 '||whole(900000,900999) END FROM n LIMIT 16;
CREATE TABLE Grooms (GroomId INTEGER PRIMARY KEY, GroomName TEXT, WeeklyPay REAL, LivesIn INTEGER, HeadGroomId INTEGER REFERENCES Grooms(GroomId));
INSERT INTO Grooms VALUES (1,'Jess Cotton',620,1,NULL),(2,'Aidan Roe',480,1,1),(3,'Freya Moss',455,0,1),(4,'Niamh Kerr',390,0,2),(5,'Olly Birch',300,0,2);
CREATE TABLE Stables (StableNo INTEGER PRIMARY KEY, Block TEXT, AreaSqm INTEGER, MonthlyRent REAL);
INSERT INTO Stables SELECT i, nth(i,'Courtyard','Barn','Meadow'), whole(10,20), whole(30,62)*10 FROM n LIMIT 26;
CREATE TABLE Horses (HorseId INTEGER PRIMARY KEY, HorseName TEXT, Breed TEXT, Sex TEXT, Colour TEXT, HeightHands REAL, Foaled DATE, OwnerId INTEGER REFERENCES Owners(OwnerId), StableNo INTEGER REFERENCES Stables(StableNo), GroomId INTEGER REFERENCES Grooms(GroomId));
INSERT INTO Horses SELECT i, nth(i,'Biscuit','Jasper','Willow','Monty','Pepper','Duke','Saffron','Merlin','Tilly','Bramble','Comet','Flint','Honey','Major','Indigo','Toffee','Rebel','Luna','Otto','Clover','Ziggy'), nth(i,'Cob','Thoroughbred','Connemara','Arabian','Cob'), nth(i,'Mare','Gelding'), nth(i,'Bay','Grey','Chestnut'), whole(13,17)+whole(0,3)/10.0, day('2002-03-01','2021-06-01'), (i-1)%14+1, i, whole(1,4) FROM n LIMIT 21;
CREATE TABLE Services (ServiceId INTEGER PRIMARY KEY, ServiceName TEXT, ListPrice REAL);
INSERT INTO Services VALUES (1,'Clipping',55),(2,'Schooling',35),(3,'Turnout',6),(4,'Rug Wash',14),(5,'Plaiting',20),(6,'Solarium',12);
CREATE TABLE Extras (ExtraId INTEGER PRIMARY KEY, HorseId INTEGER REFERENCES Horses(HorseId), ServiceId INTEGER REFERENCES Services(ServiceId), DoneOn DATE, Charged REAL);
INSERT INTO Extras SELECT i, whole(1,19), whole(1,5), day('2024-01-01','2025-06-15'), 0 FROM n LIMIT 320;
UPDATE Extras SET Charged=(SELECT ListPrice FROM Services s WHERE s.ServiceId=Extras.ServiceId)-pick(0,0,0,2);
CREATE TABLE Bills (BillId INTEGER PRIMARY KEY, OwnerId INTEGER REFERENCES Owners(OwnerId), BillDate DATE, Total REAL, Settled INTEGER);
INSERT INTO Bills SELECT i, (i-1)%14+1, date('2024-01-01','+'||((i-1)/14)||' months'), amount(320,1400), chance(0.85) FROM n LIMIT 252;
