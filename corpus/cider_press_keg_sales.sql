-- A cider maker selling kegs to pubs.
CREATE TABLE Orchard (OrchardId INTEGER PRIMARY KEY, OrchardName TEXT, County TEXT, Acres INTEGER);
INSERT INTO Orchard VALUES (1,'Hope End','Herefordshire',42),(2,'Tor View','Somerset',18),(3,'Marcle Ridge','Herefordshire',65);
CREATE TABLE Cider (CiderId INTEGER PRIMARY KEY, CiderName TEXT, Sweetness TEXT, Abv REAL, OrchardId INTEGER REFERENCES Orchard, KegListPrice REAL, KegCost REAL, DutyPerKeg REAL, KegsInCellar INTEGER, IsSparkling INTEGER);
INSERT INTO Cider SELECT i, nth(i,'Old Badger','Foxwhelp','Wassail','Windfall','Slack Girdle','Harvest Home','Redstreak','Scrumper'), nth(i,'Dry','Medium','Sweet'), amount(3.8,8.2), nth(i,1,2,3,1), whole(95,160), whole(30,50), whole(15,28), nth(i,60,14,0,120,33), i%2 FROM n LIMIT 8;
CREATE TABLE Drayman (DraymanId INTEGER PRIMARY KEY, DraymanName TEXT, County TEXT, GafferId INTEGER REFERENCES Drayman, WeeklyWage REAL);
INSERT INTO Drayman VALUES (1,'Bert Yeo','Somerset',NULL,720),(2,'Meg Powell','Herefordshire',1,610),(3,'Ozzy Clay','Devon',1,580),(4,'Fran Tibbs','Somerset',2,520);
CREATE TABLE Pub (PubId INTEGER PRIMARY KEY, PubName TEXT, Landlord TEXT, County TEXT, Taps INTEGER, FreeHouse TEXT);
INSERT INTO Pub SELECT i, nth(i,'Red','White','Black','Golden')||' '||nth(i,'Lion','Hart','Swan','Bull','Fleece'), person(), nth(i,'Somerset','Devon','Herefordshire'), whole(3,18), pick('Yes','No') FROM n LIMIT 20;
CREATE TABLE DrayNote (NoteId INTEGER PRIMARY KEY, PubId INTEGER REFERENCES Pub, DraymanId INTEGER REFERENCES Drayman, DroppedOn DATE, DropCharge REAL, EmptiesCollected INTEGER);
INSERT INTO DrayNote SELECT i, whole(1,19), whole(1,4), day('2023-09-01','2025-06-14'), pick(0,8,15), whole(0,7) FROM n LIMIT 115;
CREATE TABLE DrayNoteKeg (NoteId INTEGER REFERENCES DrayNote, CiderId INTEGER REFERENCES Cider, Kegs INTEGER, KegPrice REAL);
INSERT INTO DrayNoteKeg SELECT i%115+1, whole(1,7), whole(1,6), whole(85,155) FROM n LIMIT 190;
