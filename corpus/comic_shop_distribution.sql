-- Distributes comics from publishers to shops, sale or return.
CREATE TABLE Publishers (PublisherId INTEGER PRIMARY KEY, Publisher TEXT, City TEXT, Country TEXT, IsIndie INTEGER);
INSERT INTO Publishers VALUES (1,'Ironclad','Chicago','USA',0),(2,'Petit Trait','Brussels','Belgium',1),(3,'Kumo Press','Tokyo','Japan',0),(4,'Gutter','Portland','USA',1);
CREATE TABLE Genres (GenreId INTEGER PRIMARY KEY, Genre TEXT);
INSERT INTO Genres VALUES (1,'Superhero'),(2,'Horror'),(3,'Manga'),(4,'Memoir'),(5,'Fantasy');
CREATE TABLE Comics (ComicId INTEGER PRIMARY KEY, Title TEXT, Writer TEXT, Illustrator TEXT, GenreId INTEGER REFERENCES Genres, PublisherId INTEGER REFERENCES Publishers, Pages INTEGER, ReleaseDate DATE, CoverPrice REAL, PrintRun INTEGER, CopiesInWarehouse INTEGER);
INSERT INTO Comics SELECT i, nth(i,'Night','Iron','Paper','Hollow')||' '||nth(i,'Owl','Saint','Moon','City','Crown'), nth(i,'Ana Quill','Joss Reed','Emi Kato'), nth(i,'Bram Ink','Ana Quill','Lio Sanz','Tam Wu'), nth(i,1,2,3,4,5), whole(1,4), whole(24,260), day('2021-01-01','2023-12-01'), amount(9,25), whole(2,40)*500, nth(i,400,0,85,1200,30,260) FROM n LIMIT 20;
CREATE TABLE Reps (RepId INTEGER PRIMARY KEY, Rep TEXT, City TEXT, ManagerRepId INTEGER REFERENCES Reps);
INSERT INTO Reps VALUES (1,'Max Adler','Chicago',NULL),(2,'Zia Bloom','Portland',1),(3,'Cory Nash','Atlanta',1),(4,'Pia Lutz','Chicago',3);
CREATE TABLE Retailers (RetailerId INTEGER PRIMARY KEY, Store TEXT, Owner TEXT, City TEXT, Country TEXT, RepId INTEGER REFERENCES Reps, OnlineOnly INTEGER);
INSERT INTO Retailers SELECT i, nth(i,'Kapow','Panel','Longbox','Splash','Secret')||' '||nth(i,'Comics','Vault','Cave','Books'), person(), nth(i,'Chicago','Toronto','Atlanta','Portland','Victoria','Tampa'), nth(i,'USA','Canada','USA'), nth(i,2,3,4), i%5=0 FROM n LIMIT 20;
CREATE TABLE Shipments (ShipmentId INTEGER PRIMARY KEY, RetailerId INTEGER REFERENCES Retailers, ShipDate DATE, Boxes INTEGER, ShippingFee REAL);
INSERT INTO Shipments SELECT i, whole(1,18), day('2024-01-01','2025-06-14'), whole(1,8), amount(8,70) FROM n LIMIT 100;
CREATE TABLE ShipmentTitles (ShipmentId INTEGER REFERENCES Shipments, ComicId INTEGER REFERENCES Comics, CopiesSold INTEGER, CopiesReturned INTEGER, WholesalePrice REAL);
INSERT INTO ShipmentTitles SELECT i%100+1, whole(1,19), whole(10,90), pick(0,0,whole(1,9)), amount(3,9) FROM n LIMIT 200;
