-- An estate's key control: doors, keys, holders and loans, with prefixed names.
CREATE TABLE kcBlock (bkID INTEGER PRIMARY KEY, bkName TEXT, bkCampus TEXT, bkStoreys INTEGER, bkCustodian TEXT);
INSERT INTO kcBlock VALUES (1,'Darwin','Hilltop',4,'Ray Noble'),(2,'Faraday','Hilltop',7,'Pam Tiller'),(3,'Bronte','Riverside',2,'Ray Noble'),(4,'Turing','Riverside',5,'Sunil Rao');
CREATE TABLE kcKey (kyID INTEGER PRIMARY KEY, kyStamp TEXT, kyOpens TEXT, kyBlock INTEGER REFERENCES kcBlock(bkID), kyMaster INTEGER REFERENCES kcKey(kyID), kyBrand TEXT, kyCopiesCut INTEGER, kyCopiesOnHook INTEGER, kyCutCost REAL, kyRestricted TEXT);
INSERT INTO kcKey SELECT i, 'K'||(100+i), CASE WHEN i<5 THEN 'All Doors' ELSE pick('Office','Plant Room','Server Room','Roof','Store') END, (i-1)%4+1, CASE WHEN i>4 THEN (i-1)%4+1 END, pick('Yale','Abloy','Union'), whole(4,12), whole(0,4), amount(4,38), pick('Yes','No','No') FROM n LIMIT 48;
CREATE TABLE kcHolder (hdID INTEGER PRIMARY KEY, hdName TEXT, hdDept TEXT, hdContractor INTEGER, hdExtension INTEGER, hdLeftOn DATE);
INSERT INTO kcHolder SELECT i, CASE i WHEN 1 THEN 'Marion Speke' ELSE person() END, pick('Estates','Chemistry','Catering','Library'), chance(.25), CASE WHEN i%5 THEN 3000+i END, CASE WHEN i%8=0 THEN day('2025-04-01','2025-06-01') END FROM n LIMIT 36;
CREATE TABLE kcLoan (lnID INTEGER PRIMARY KEY, lnKey INTEGER REFERENCES kcKey(kyID), lnBorrower INTEGER REFERENCES kcHolder(hdID), lnAuthoriser INTEGER REFERENCES kcHolder(hdID), lnOut DATE, lnBack DATE, lnDeposit REAL, lnLost INTEGER);
INSERT INTO kcLoan SELECT i, whole(1,44), (i-1)%33+1, whole(1,4), day('2023-06-01','2025-03-30'), NULL, pick(0,10,25), i%15=0 FROM n LIMIT 170;
UPDATE kcLoan SET lnBack=date(lnOut,'+'||whole(0,70)||' days') WHERE lnID%5;
