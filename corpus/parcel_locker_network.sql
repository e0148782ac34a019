-- A parcel locker network with prefixed names: lockers, carriers, recipients and deposits.
CREATE TABLE plLocker (lkId INTEGER PRIMARY KEY, lkName TEXT, lkCity TEXT, lkHost TEXT, lkDoors INTEGER, lkIndoor INTEGER, lkLiveDt DATE);
INSERT INTO plLocker SELECT i, nth(i,'Amber','Basil','Coral','Dingo','Elder','Flint','Gecko','Hazel','Ibis','Jasper'), nth(i,'Ghent','Antwerp','Bruges'), nth(i,'supermarket','station','library','supermarket'), whole(18,90), i%2, day('2020-01-01','2024-05-01') FROM n LIMIT 10;
CREATE TABLE plCarrier (crId INTEGER PRIMARY KEY, crName TEXT, crFee REAL, crCountry TEXT);
INSERT INTO plCarrier VALUES (1,'Zipline Post',0.8,'Belgium'),(2,'Hermod',1.1,'Germany'),(3,'Boxit',0.65,'Belgium'),(4,'Velo Express',1.4,'France'),(5,'Slowboat',0.5,'France');
CREATE TABLE plRecipient (rcId INTEGER PRIMARY KEY, rcName TEXT, rcMobile TEXT, rcHasApp INTEGER, rcLang TEXT, rcRegDt DATE);
INSERT INTO plRecipient SELECT i, CASE i WHEN 1 THEN 'Lotte Maes' WHEN 2 THEN 'Wim Claes' ELSE person() END, CASE WHEN i%8>0 THEN '047'||whole(1000000,9999999) END, chance(0.6), pick('Dutch','French','English'), day('2021-01-01','2024-05-01') FROM n LIMIT 55;
CREATE TABLE plDeposit (dpId INTEGER PRIMARY KEY, dpLkId INTEGER REFERENCES plLocker(lkId), dpCrId INTEGER REFERENCES plCarrier(crId), dpRcId INTEGER REFERENCES plRecipient(rcId), dpSize TEXT, dpKg REAL, dpCodAmt REAL, dpStatus TEXT, dpInTs DATETIME, dpOutTs DATETIME);
INSERT INTO plDeposit SELECT i, whole(1,9), whole(1,4), whole(1,50), pick('small','medium','large'), amount(0.1,18), pick(NULL,NULL,amount(5,150)), pick('collected','collected','collected','waiting','returned'), moment('2024-06-01','2025-06-11'), NULL FROM n LIMIT 520;
UPDATE plDeposit SET dpOutTs=datetime(dpInTs,'+'||whole(1,90)||' hours') WHERE dpStatus='collected';
