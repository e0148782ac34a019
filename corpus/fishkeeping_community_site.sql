-- A catalogue of home aquarium fish, and the tanks that hobbyists keep.
CREATE TABLE species (speciesid INTEGER PRIMARY KEY, commonname TEXT, origin TEXT, temperament TEXT, adultlength REAL, mintemp INTEGER, maxtemp INTEGER, minlitres INTEGER, lifespan INTEGER);
INSERT INTO species SELECT i, nth(i,'Neon','Golden','Dwarf','Zebra','Pearl')||' '||nth(i,'Tetra','Barb','Loach','Gourami','Cichlid','Danio'), pick('Amazon','Mekong','Congo'), pick('peaceful','peaceful','aggressive','shy'), amount(2,25), whole(18,24), whole(25,30), pick(40,80,120,250), whole(2,15) FROM n LIMIT 30;
CREATE TABLE food (foodid INTEGER PRIMARY KEY, foodname TEXT, form TEXT, proteinpct INTEGER, price REAL);
INSERT INTO food SELECT i, nth(i,'bloodworm','spirulina','daphnia','krill','algae wafer','earthworm'), nth(i,'frozen','flake','live'), whole(20,65), amount(2,14) FROM n LIMIT 6;
CREATE TABLE diet (speciesid INTEGER REFERENCES species(speciesid), foodid INTEGER REFERENCES food(foodid), PRIMARY KEY(speciesid,foodid));
INSERT OR IGNORE INTO diet SELECT (i-1)%30+1, whole(1,5) FROM n LIMIT 80;
CREATE TABLE keeper (keeperid INTEGER PRIMARY KEY, keepername TEXT, city TEXT, startedyear INTEGER);
INSERT INTO keeper SELECT i, CASE i WHEN 1 THEN 'Moira Finn' ELSE person() END, pick('Hull','Perth','Tulsa'), whole(1995,2024) FROM n LIMIT 16;
CREATE TABLE tank (tankid INTEGER PRIMARY KEY, tankname TEXT, keeperid INTEGER REFERENCES keeper(keeperid), litres INTEGER, planted INTEGER, setupdate DATE);
INSERT INTO tank SELECT i, nth(i,'Lounge','Office','Hall','Attic','Studio','Den','Porch')||' '||nth(i,'Cube','Reef','Stream','Jungle'), CASE i WHEN 1 THEN 1 ELSE whole(1,14) END, pick(54,90,180,300,450), chance(0.6), day('2018-01-01','2024-12-01') FROM n LIMIT 28;
CREATE TABLE stocking (tankid INTEGER REFERENCES tank(tankid), speciesid INTEGER REFERENCES species(speciesid), headcount INTEGER, losses INTEGER, addeddate DATE, PRIMARY KEY(tankid,speciesid));
INSERT OR IGNORE INTO stocking SELECT CASE WHEN i<3 THEN 1 ELSE whole(1,26) END, CASE WHEN i<3 THEN i ELSE whole(1,27) END, whole(1,20), pick(0,0,1,3), day('2024-12-01','2025-06-10') FROM n LIMIT 125;
CREATE TABLE watertest (testid INTEGER PRIMARY KEY, tankid INTEGER REFERENCES tank(tankid), testdate DATE, ph REAL, nitrate INTEGER, nitrite REAL, temperature REAL);
INSERT INTO watertest SELECT i, whole(1,24), day('2025-01-01','2025-06-14'), round(amount(6,8.4),1), whole(0,80), pick(0,0,0,0.25,0.5), round(amount(21,29),1) FROM n LIMIT 170;
UPDATE stocking SET losses=0 WHERE tankid IN (5,11);
