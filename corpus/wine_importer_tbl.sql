-- A wine importer's desktop database: estates, wines, trade clients, agents and sales by the case.
CREATE TABLE tblEstate (estID INTEGER PRIMARY KEY, estName TEXT, estCountry TEXT, estRegion TEXT, estOrganic INTEGER);
INSERT INTO tblEstate VALUES (1,'Domaine Perrot','France','Loire',1),(2,'Chateau Valmont','France','Bordeaux',0),(3,'Cantina Ferri','Italy','Piedmont',1),(4,'Bodega Alta','Spain','Rioja',0),(5,'Finca del Sol','Argentina','Mendoza',0),(6,'Quinta Velha','Portugal','Douro',1);
CREATE TABLE tblWine (winID INTEGER PRIMARY KEY, winName TEXT, winEstID INTEGER REFERENCES tblEstate(estID), winStyle TEXT, winVintage INTEGER, winABV REAL, winCaseCost REAL, winCaseList REAL, winCasesInBond INTEGER);
INSERT INTO tblWine VALUES (1,'Sancerre Les Monts',1,'white',2022,12.5,88,156,140),(2,'Cremant Brut',1,'sparkling',NULL,12,61,114,95),(3,'Valmont Grand Vin',2,'red',2016,14,210,390,22),(4,'Petit Valmont',2,'red',2020,13.5,66,120,180),(5,'Barolo Riserva',3,'red',2017,14.5,185,342,31),(6,'Gavi',3,'white',2023,12,47,90,210),(7,'Alta Crianza',4,'red',2020,13.5,42,84,305),(8,'Alta Rosado',4,'rose',2023,12.5,33,66,0),(9,'Malbec Reserva',5,'red',2021,14.5,45,96,260),(10,'Torrontes',5,'white',2022,13,36,72,60);
CREATE TABLE tblAgent (agtID INTEGER PRIMARY KEY, agtName TEXT, agtPatch TEXT, agtCommRate REAL);
INSERT INTO tblAgent VALUES (1,'Rupert Lane','London',0.05),(2,'Isla Munro','Scotland',0.07),(3,'Dev Kapoor','London',0.04),(4,'Carys Bowen','Wales',0.06);
CREATE TABLE tblClient (cliID INTEGER PRIMARY KEY, cliName TEXT, cliKind TEXT, cliTown TEXT, cliAgtID INTEGER REFERENCES tblAgent(agtID), cliSince DATE);
INSERT INTO tblClient SELECT i, nth(i,'Heron','Larkin','Ivy','Castle','Osprey','Quay','Tolly')||' '||nth(i,'Brasserie','Cellars','Wine Bar'), nth(i,'restaurant','shop','bar'), pick('London','London','Glasgow','Cardiff','Bath'), CASE WHEN i%10 THEN whole(1,4) END, day('2015-01-01','2022-12-31') FROM n LIMIT 21;
CREATE TABLE tblSale (salID INTEGER PRIMARY KEY, salCliID INTEGER REFERENCES tblClient(cliID), salDate DATE, salDuty REAL, salDelivery REAL, salPaid INTEGER);
INSERT INTO tblSale SELECT i, whole(1,19), day('2023-01-05','2025-06-15'), amount(30,420), pick(0,15,35), chance(0.85) FROM n LIMIT 230;
CREATE TABLE tblSaleLine (linID INTEGER PRIMARY KEY, linSalID INTEGER REFERENCES tblSale(salID), linWinID INTEGER REFERENCES tblWine(winID), linCases INTEGER, linCasePrice REAL);
INSERT INTO tblSaleLine SELECT i, (i-1)%230+1, whole(1,9), whole(1,12), 0 FROM n LIMIT 540;
UPDATE tblSaleLine SET linCasePrice=(SELECT winCaseList FROM tblWine WHERE winID=linWinID)-pick(0,0,3,6);
