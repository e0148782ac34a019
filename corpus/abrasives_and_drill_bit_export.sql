-- An exporter of abrasives and cutting tools to dealers abroad.
CREATE TABLE Territories (TerritoryCode INTEGER PRIMARY KEY, Territory TEXT);
INSERT INTO Territories SELECT i, nth(i,'Nordics','Iberia','Gulf','Andes','Baltics','Maghreb','Oceania','Balkans') FROM n LIMIT 8;
CREATE TABLE Dealers (DealerCode INTEGER PRIMARY KEY, Dealer TEXT, Nation TEXT, TerritoryCode INTEGER REFERENCES Territories(TerritoryCode), Tier TEXT, AppointedDate DATE, AccountManagerCode INTEGER REFERENCES Workforce(WorkerCode));
INSERT INTO Dealers SELECT i, nth(i,'Nordvik','Tejo','Falcon','Condor','Daugava','Atlas','Tasman','Drina')||' '||nth((i+7)/8,'Tools','Industrial','Trading','Machinery'), nth(i,'Norway','Portugal','Oman','Peru','Latvia','Morocco','Australia','Serbia'), (i-1)%8+1, nth(i,'Gold','Silver','Bronze'), day('2008-01-01','2012-12-31'), whole(2,8) FROM n LIMIT 32;
CREATE TABLE Consignments (ConsignmentCode INTEGER PRIMARY KEY, DealerCode INTEGER REFERENCES Dealers(DealerCode), BookedDate DATE, TargetDate DATE, SailedDate DATE, Mode TEXT, FreightAmount REAL, InsuredAmount REAL, GrossKg INTEGER);
INSERT INTO Consignments SELECT i, whole(1,29), day('2011-01-01','2013-12-10'), NULL, NULL, pick('Sea','Air','Road'), amount(80,900), whole(5,40)*500, whole(40,1500) FROM n LIMIT 120;
UPDATE Consignments SET TargetDate=date(BookedDate,'+14 days'), SailedDate=date(BookedDate,'+'||whole(4,24)||' days');
CREATE TABLE ConsignmentContents (ConsignmentCode INTEGER REFERENCES Consignments(ConsignmentCode), ToolCode INTEGER REFERENCES Tools(ToolCode), Boxes INTEGER, BoxPrice REAL, BoxCost REAL);
INSERT INTO ConsignmentContents SELECT CASE WHEN i<=120 THEN i ELSE whole(1,120) END, whole(1,22), whole(5,80), amount(20,90), NULL FROM n LIMIT 330;
UPDATE ConsignmentContents SET BoxCost=round(BoxPrice*CASE WHEN ToolCode%5=0 THEN amount(.95,1.3) ELSE amount(.55,.95) END,2);
CREATE TABLE Tools (ToolCode INTEGER PRIMARY KEY, Tool TEXT, ProductLine TEXT, ProducerCode INTEGER REFERENCES Producers(ProducerCode), CatalogPrice REAL, BoxesAvailable INTEGER, BoxesBackordered INTEGER, PiecesPerBox INTEGER);
INSERT INTO Tools SELECT i, nth((i+4)/5,'Cobalt','Diamond','Ceramic','Carbide','Titan')||' '||nth(i,'Drill','Disc','Belt','Burr','Blade'), nth(i,'Drilling','Grinding','Sanding','Deburring','Sawing'), whole(1,8), amount(25,100), whole(0,500), pick(0,0,30,90), pick(10,25,50) FROM n LIMIT 25;
CREATE TABLE Producers (ProducerCode INTEGER PRIMARY KEY, Producer TEXT, Nation TEXT, CertifiedDate DATE);
INSERT INTO Producers SELECT i, nth(i,'Korund','Schleifa','Lixa','Hartmet','Sverd','Brusko','Granat','Filo'), nth(i,'Austria','Germany','Portugal','Sweden'), day('2008-01-01','2012-12-31') FROM n LIMIT 8;
CREATE TABLE Workforce (WorkerCode INTEGER PRIMARY KEY, WorkerName TEXT, JobTitle TEXT, Nation TEXT, EngagedDate DATE, BirthDate DATE, ManagerCode INTEGER REFERENCES Workforce(WorkerCode));
INSERT INTO Workforce SELECT i, nth(i,'Ute Brandt','Rui Neves','Karin Moe','Jan Huber','Sofia Leal','Per Dahl','Elke Wirth','Max Auer'), CASE WHEN i=1 THEN 'Export Director' WHEN i<4 THEN 'Area Manager' ELSE 'Export Executive' END, nth(i,'Austria','Portugal','Norway'), (2009+i%4)||'-0'||i||'-01', day('1955-01-01','1988-01-01'), CASE WHEN i>3 THEN 2+i%2 WHEN i>1 THEN 1 END FROM n LIMIT 8;
