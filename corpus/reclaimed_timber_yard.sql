-- A yard that sells reclaimed and sawn timber.
CREATE TABLE Sawmill (SawmillKey INTEGER PRIMARY KEY, SawmillName TEXT, Town TEXT, Country TEXT, FscCertified INTEGER);
INSERT INTO Sawmill VALUES (1,'Glen Tarff','Perth','Scotland',1),(2,'Koskela','Oulu','Finland',1),(3,'Scierie Morel','Dijon','France',0),(4,'Old Barn Salvage','Ludlow','England',0);
CREATE TABLE Species (SpeciesKey INTEGER PRIMARY KEY, SpeciesName TEXT, IsHardwood INTEGER, Density INTEGER);
INSERT INTO Species VALUES (1,'Oak',1,720),(2,'Larch',0,560),(3,'Walnut',1,640),(4,'Spruce',0,430);
CREATE TABLE Board (BoardKey INTEGER PRIMARY KEY, BoardName TEXT, SpeciesKey INTEGER REFERENCES Species, SawmillKey INTEGER REFERENCES Sawmill, LengthMm INTEGER, ThicknessMm INTEGER, YardPrice REAL, BoughtInPrice REAL, PiecesInYard INTEGER, Reclaimed TEXT);
INSERT INTO Board SELECT i, nth(i,'Rustic','Prime','Waney')||' '||nth(i,'Beam','Plank','Cladding','Sleeper','Batten'), nth(i,1,2,3,4), whole(1,4), pick(1800,2400,3600,4800), pick(19,25,50,100), amount(20,150), amount(5,19), nth(i,70,220,0,14,95,41), nth(i,'Yes','No','No') FROM n LIMIT 15;
CREATE TABLE Yardhand (YardhandKey INTEGER PRIMARY KEY, Name TEXT, ForemanKey INTEGER REFERENCES Yardhand, ForkliftTicket INTEGER, WeeklyWage REAL);
INSERT INTO Yardhand VALUES (1,'Stan Orme',NULL,1,820),(2,'Bev Clough',1,1,690),(3,'Ollie Shaw',1,0,540),(4,'Marius Pop',2,1,610),(5,'Jas Gill',2,0,500);
CREATE TABLE Tradesman (TradesmanKey INTEGER PRIMARY KEY, BusinessName TEXT, Craft TEXT, Town TEXT, Postcode TEXT, CustomerSince DATE);
INSERT INTO Tradesman SELECT i, nth(i,'Acorn','Dovetail','Hillside','Mortise','Ridge','Tenon','Wye')||' '||nth(i,'Joinery','Gardens','Builders'), nth(i,'Joiner','Landscaper','Builder'), nth(i,'Ludlow','Hereford','Brecon','Telford'), nth(i,'SY8','HR1','LD3',NULL), day('2012-01-01','2023-06-01') FROM n LIMIT 21;
CREATE TABLE Docket (DocketKey INTEGER PRIMARY KEY, TradesmanKey INTEGER REFERENCES Tradesman, ServedByKey INTEGER REFERENCES Yardhand, LoadedByKey INTEGER REFERENCES Yardhand, DocketDate DATE, CuttingCharge REAL, CartageCharge REAL);
INSERT INTO Docket SELECT i, whole(1,19), whole(1,4), whole(2,5), day('2023-07-01','2025-06-14'), pick(0,0,12,30), pick(0,25,45,80) FROM n LIMIT 120;
CREATE TABLE DocketRow (DocketKey INTEGER REFERENCES Docket, BoardKey INTEGER REFERENCES Board, Pieces INTEGER, PricePerPiece REAL);
INSERT INTO DocketRow SELECT i%120+1, whole(1,14), whole(1,40), amount(18,140) FROM n LIMIT 200;
