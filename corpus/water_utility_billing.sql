-- A water company's accounts, meters, bills and leak reports, in prefixed names.
CREATE TABLE wtTariff (tarID INTEGER PRIMARY KEY, tarName TEXT, tarPricePerM3 REAL, tarStandingCharge REAL);
INSERT INTO wtTariff VALUES (1,'Household Standard',1.92,18),(2,'Social Assist',1.1,6),(3,'Business',2.25,45),(4,'Irrigation',0.85,30),(5,'Bulk Supply',0.7,250);
CREATE TABLE wtAccount (accID INTEGER PRIMARY KEY, accHolder TEXT, accTown TEXT, accProperty TEXT, accOccupants INTEGER, accTarID INTEGER REFERENCES wtTariff(tarID), accOpened TEXT, accClosed TEXT, accDirectDebit INTEGER);
INSERT INTO wtAccount SELECT i, CASE i WHEN 1 THEN 'Edith Crane' WHEN 2 THEN 'Raj Bhatt' ELSE person() END, pick('Ashby','Millbrook','Thornwick','Upper Dene'), pick('house','house','flat','farm','shop'), whole(1,6), pick(1,1,1,2,3,4), day('2012-01-01','2023-01-01'), CASE WHEN i%11=0 THEN day('2024-01-01','2025-06-01') END, chance(0.65) FROM n LIMIT 100;
CREATE TABLE wtMeter (mtrID INTEGER PRIMARY KEY, mtrAccID INTEGER REFERENCES wtAccount(accID), mtrSerial TEXT, mtrIsSmart INTEGER, mtrFitted TEXT);
INSERT INTO wtMeter SELECT i, i, 'M'||(88000+i), chance(0.4), day('2005-01-01','2023-01-01') FROM n LIMIT 90;
CREATE TABLE wtBill (bilID INTEGER PRIMARY KEY, bilAccID INTEGER REFERENCES wtAccount(accID), bilDate TEXT, bilDue TEXT, bilPaidDate TEXT, bilUsageM3 INTEGER, bilWaterCharge REAL, bilSewerCharge REAL, bilTotal REAL, bilEstimated INTEGER);
INSERT INTO wtBill SELECT i, 1+i%96, day('2023-01-01','2025-05-01'), NULL, NULL, whole(6,140), NULL, amount(15,110), NULL, chance(0.22) FROM n LIMIT 560;
UPDATE wtBill SET bilDue=date(bilDate,'28 days'), bilPaidDate=CASE WHEN chance(0.87) THEN date(bilDate,whole(1,42)||' days') END, bilWaterCharge=round(bilUsageM3*1.9,2), bilTotal=round(bilUsageM3*1.9+bilSewerCharge,2);
CREATE TABLE wtLeak (lekID INTEGER PRIMARY KEY, lekTown TEXT, lekPipeMaterial TEXT, lekReported TEXT, lekFixed TEXT, lekLitresLost INTEGER, lekRepairCost REAL);
INSERT INTO wtLeak SELECT i, pick('Ashby','Millbrook','Thornwick','Upper Dene'), pick('cast iron','cast iron','PVC','lead','copper'), moment('2023-01-01','2025-06-01'), NULL, whole(5,900)*100, amount(200,9000) FROM n LIMIT 120;
UPDATE wtLeak SET lekFixed=datetime(lekReported,whole(2,200)||' hours') WHERE lekID%13;
