-- Packs honey and sells jars to delis.
CREATE TABLE Keeper (KeeperID INTEGER PRIMARY KEY, KeeperName TEXT, Country TEXT, Hives INTEGER);
INSERT INTO Keeper VALUES (1,'Stavros Lekkas','Greece',420),(2,'Ilona Bartha','Hungary',800),(3,'Moira Glen','Scotland',95);
CREATE TABLE Honey (HoneyID INTEGER PRIMARY KEY, HoneyName TEXT, Texture TEXT, KeeperID INTEGER REFERENCES Keeper, JarGrams INTEGER, ShelfPrice REAL, PackedCost REAL, JarsInStore INTEGER, IsRaw INTEGER);
INSERT INTO Honey SELECT i, nth(i,'Thyme','Acacia','Heather','Pine','Linden','Clover','Orange Blossom','Chestnut'), nth(i,'Runny','Set'), nth(i,1,2,3), pick(227,340,454), amount(8,16), amount(1.5,3.5), nth(i,900,240,0,60), i%3=1 FROM n LIMIT 8;
CREATE TABLE SalesPerson (SalesPersonID INTEGER PRIMARY KEY, FullName TEXT, City TEXT, LeaderID INTEGER REFERENCES SalesPerson);
INSERT INTO SalesPerson VALUES (1,'Bea Comb','Glasgow',NULL),(2,'Arun Pillai','Leeds',1),(3,'Tilly Marsh','Bath',1),(4,'Ewan Roy','Glasgow',2);
CREATE TABLE Deli (DeliID INTEGER PRIMARY KEY, DeliName TEXT, City TEXT, Country TEXT);
INSERT INTO Deli SELECT i, nth(i,'Larder','Pantry','Hamper','Grocer','Cellar')||' '||nth(i,'Lane','Green','Square','Hill'), nth(i,'Glasgow','Leeds','Bath'), nth(i,'Scotland','England','England') FROM n LIMIT 20;
CREATE TABLE Bill (BillID INTEGER PRIMARY KEY, DeliID INTEGER REFERENCES Deli, SalesPersonID INTEGER REFERENCES SalesPerson, BillDate DATE, Carriage REAL, IsPaid INTEGER);
INSERT INTO Bill SELECT i, whole(1,19), whole(1,4), day('2023-06-01','2025-06-14'), amount(5,20), chance(0.8) FROM n LIMIT 100;
CREATE TABLE BillLine (BillID INTEGER REFERENCES Bill, HoneyID INTEGER REFERENCES Honey, Jars INTEGER, JarPrice REAL);
INSERT INTO BillLine SELECT i%100+1, whole(1,7), whole(1,10)*6, amount(4,8) FROM n LIMIT 180;
