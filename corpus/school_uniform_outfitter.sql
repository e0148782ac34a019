-- Sells uniforms to parents, for several schools.
CREATE TABLE School (SchoolId INTEGER PRIMARY KEY, Name TEXT, Phase TEXT, Town TEXT, PupilCount INTEGER);
INSERT INTO School VALUES (1,'Oakfield','Primary','Luton',320),(2,'St Brides','Secondary','Bedford',1100),(3,'Highcroft','Secondary','Luton',860),(4,'Millbrook','Primary','Hitchin',210);
CREATE TABLE Factory (FactoryId INTEGER PRIMARY KEY, Name TEXT, Country TEXT, AuditScore INTEGER);
INSERT INTO Factory VALUES (1,'Meghna Knit','Bangladesh',78),(2,'Lusotex','Portugal',94),(3,'Nile Apparel','Egypt',85),(4,'Braga Sport','Portugal',NULL);
CREATE TABLE Garment (GarmentId INTEGER PRIMARY KEY, Name TEXT, Kind TEXT, SchoolId INTEGER REFERENCES School, FactoryId INTEGER REFERENCES Factory, Price REAL, Cost REAL, InStock INTEGER, Compulsory INTEGER);
INSERT INTO Garment SELECT i, nth(i,'Navy','Green','Maroon','Grey')||' '||nth(i,'Blazer','Jumper','Shorts','Tie','Hoodie'), nth(i,'Outerwear','Knitwear','Sportswear','Accessory','Sportswear'), nth(i,1,2,3,4), whole(1,4), amount(9,48), amount(2,8), nth(i,50,8,140,0,25,72,19), chance(0.6) FROM n LIMIT 20;
CREATE TABLE Parent (ParentId INTEGER PRIMARY KEY, FirstName TEXT, LastName TEXT, Town TEXT, Newsletter TEXT, RegisteredOn DATE);
INSERT INTO Parent SELECT i, first_name(), CASE i WHEN 3 THEN 'Whitlock' ELSE last_name() END, pick('Luton','Bedford','Hitchin','Dunstable'), pick('Y','N'), day('2020-01-01','2023-06-01') FROM n LIMIT 45;
CREATE TABLE Packer (PackerId INTEGER PRIMARY KEY, Name TEXT, Seasonal INTEGER, TeamLeaderId INTEGER REFERENCES Packer);
INSERT INTO Packer VALUES (1,'Gwen Ash',0,NULL),(2,'Milo Hart',0,1),(3,'Asha Nair',1,2),(4,'Leon Fry',1,2),(5,'Tess Obi',1,1);
CREATE TABLE Basket (BasketId INTEGER PRIMARY KEY, ParentId INTEGER REFERENCES Parent, PackerId INTEGER REFERENCES Packer, OrderedOn DATE, PackedOn DATE, Fulfilment TEXT, PostageCharged REAL);
INSERT INTO Basket SELECT i, i%41+1, whole(1,5), day('2023-07-01','2025-06-08'), NULL, nth(i,'Home Delivery','Collect','School Drop'), nth(i,amount(3,8),0,0) FROM n LIMIT 110;
UPDATE Basket SET PackedOn=date(OrderedOn,'+'||whole(0,7)||' days') WHERE chance(0.93);
CREATE TABLE BasketLine (BasketId INTEGER REFERENCES Basket, GarmentId INTEGER REFERENCES Garment, Size TEXT, Quantity INTEGER, Returned INTEGER);
INSERT INTO BasketLine SELECT i%110+1, whole(1,19), pick('Small','Medium','Large'), whole(1,4), chance(0.12) FROM n LIMIT 200;
