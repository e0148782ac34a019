-- A distributor of laboratory ware: institutions, reps, makers, requisitions.
CREATE TABLE Maker (MakerId INTEGER PRIMARY KEY, MakerName TEXT, City TEXT, Country TEXT, LeadDays INTEGER);
INSERT INTO Maker VALUES (1,'Vitrolux','Jena','Germany',14),(2,'Sklara','Brno','Czechia',21),(3,'Polymed','Lyon','France',9),(4,'Feinwaag','Ulm','Germany',30),(5,'Kiyomi','Osaka','Japan',45);
CREATE TABLE Family (FamilyId INTEGER PRIMARY KEY, FamilyName TEXT);
INSERT INTO Family VALUES (1,'Glassware'),(2,'Plastics'),(3,'Instruments'),(4,'Safety');
CREATE TABLE Article (ArticleId INTEGER PRIMARY KEY, ArticleName TEXT, FamilyId INTEGER REFERENCES Family, MakerId INTEGER REFERENCES Maker, CataloguePrice REAL, LandedCost REAL, QtyOnShelf INTEGER, MinimumQty INTEGER, IsFragile INTEGER);
INSERT INTO Article SELECT i, nth(i,'Beaker','Pipette Tips','Balance','Goggles','Conical Flask','Petri Dish','Centrifuge','Lab Coat','Burette','Wash Bottle','Hotplate','Face Shield','Volumetric Flask','Tube Rack'), nth(i,1,2,3,4), nth(i,1,3,4,3,2), amount(20,300), amount(5,19), nth(i,40,0,7,120,65), whole(10,50), i%4=1 FROM n LIMIT 14;
CREATE TABLE Rep (RepId INTEGER PRIMARY KEY, RepName TEXT, BaseCity TEXT, StartedOn DATE, Salary REAL, LineManagerId INTEGER REFERENCES Rep);
INSERT INTO Rep SELECT i, nth(i,'Greta Holm','Ravi Menon','Ines Prado','Colm Burke','Lotte Vos','Abel Toth'), nth(i,'Utrecht','Ghent','Basel'), day('2015-01-01','2023-01-01'), whole(38,80)*1000, nth(i,NULL,1,1,2,2,3) FROM n LIMIT 6;
CREATE TABLE Institution (InstitutionId INTEGER PRIMARY KEY, InstitutionName TEXT, Sector TEXT, City TEXT, Country TEXT, CreditLimit REAL, VatNumber TEXT);
INSERT INTO Institution SELECT i, nth(i,'Alder','Borealis','Corvus','Delta','Ember','Fjord','Gannet')||' '||nth(i,'University','Hospital','Biotech'), nth(i,'Academic','Clinical','Industry'), nth(i,'Utrecht','Ghent','Basel','Leiden'), nth(i,'Netherlands','Belgium','Switzerland','Netherlands'), whole(2,20)*1000, pick(NULL,'V'||whole(1000,9999),'V'||whole(1000,9999)) FROM n LIMIT 21;
CREATE TABLE Requisition (RequisitionId INTEGER PRIMARY KEY, InstitutionId INTEGER REFERENCES Institution, RepId INTEGER REFERENCES Rep, PlacedOn DATE, PromisedOn DATE, DispatchedOn DATE, CarriageCharge REAL);
INSERT INTO Requisition SELECT i, whole(1,19), whole(2,6), day('2023-06-01','2025-06-05'), NULL, NULL, amount(5,60) FROM n LIMIT 120;
UPDATE Requisition SET PromisedOn=date(PlacedOn,'+7 days'), DispatchedOn=CASE WHEN chance(0.9) THEN date(PlacedOn,'+'||whole(1,10)||' days') END;
CREATE TABLE RequisitionLine (RequisitionId INTEGER REFERENCES Requisition, ArticleId INTEGER REFERENCES Article, Qty INTEGER, NetPrice REAL);
INSERT INTO RequisitionLine SELECT i%120+1, whole(1,13), whole(1,30), 0 FROM n LIMIT 200;
UPDATE RequisitionLine SET NetPrice=round(pick(1,0.9)*(SELECT CataloguePrice FROM Article a WHERE a.ArticleId=RequisitionLine.ArticleId),2);
