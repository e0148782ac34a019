-- A council's car parks, with stays, season permits and penalty notices, in prefixed names.
CREATE TABLE tblCarPark (cpId INTEGER PRIMARY KEY, cpName TEXT, cpDistrict TEXT, cpType TEXT, cpSpaces INTEGER, cpDisabledSpaces INTEGER, cpHourlyRate REAL, cpHeightLimit REAL, cpHasCctv INTEGER);
INSERT INTO tblCarPark VALUES (1,'Market Square','Centre','surface',120,8,2.4,NULL,1),(2,'Castle Street','Centre','multi-storey',640,30,2.8,2.1,1),(3,'Quayside','Harbour','surface',210,10,1.5,NULL,0),(4,'Station Approach','North','multi-storey',480,22,1.9,2.0,1),(5,'Library Vaults','Centre','underground',95,4,3.2,1.9,1),(6,'Lido','Harbour','surface',70,5,0.8,NULL,0),(7,'Elm Road','North','surface',45,2,1.0,NULL,0);
CREATE TABLE tblStay (styId INTEGER PRIMARY KEY, styCpId INTEGER REFERENCES tblCarPark(cpId), styPlate TEXT, styEntry TEXT, styExit TEXT, styFeeDue REAL, styFeePaid REAL, styPayMethod TEXT);
INSERT INTO tblStay SELECT i, whole(1,6), pick('KX','LD','YB','MF')||whole(18,24)||pick('ABC','TRV','HNP','ZZE'), moment('2024-01-01','2025-06-15'), NULL, amount(1,24), NULL, pick('coins','contactless','contactless','app') FROM n LIMIT 600;
UPDATE tblStay SET styExit=CASE WHEN styId%70 THEN datetime(styEntry,whole(10,700)||' minutes') END, styFeePaid=pick(styFeeDue,styFeeDue,styFeeDue,styFeeDue,round(styFeeDue/2,2),0);
CREATE TABLE tblPermit (pmtId INTEGER PRIMARY KEY, pmtCpId INTEGER REFERENCES tblCarPark(cpId), pmtHolder TEXT, pmtKind TEXT, pmtStart TEXT, pmtExpiry TEXT, pmtPrice REAL);
INSERT INTO tblPermit SELECT i, whole(1,5), CASE i WHEN 4 THEN 'Gwen Probert' ELSE person() END, pick('resident','resident','business','carer'), day('2023-01-01','2025-06-01'), NULL, pick(90,180,420,760) FROM n LIMIT 110;
UPDATE tblPermit SET pmtExpiry=date(pmtStart,'+1 year');
CREATE TABLE tblPenalty (penId INTEGER PRIMARY KEY, penCpId INTEGER REFERENCES tblCarPark(cpId), penWarden TEXT, penOffence TEXT, penIssued TEXT, penPaidOn TEXT, penAmount REAL, penAppealed INTEGER);
INSERT INTO tblPenalty SELECT i, whole(1,5), pick('Ray Dobbs','Anita Shah','Col Finch','Bev Oakes'), pick('overstay','overstay','no ticket','outside bay','blue badge misuse'), day('2023-06-01','2025-06-10'), NULL, pick(25,50,70,100), chance(0.2) FROM n LIMIT 240;
UPDATE tblPenalty SET penPaidOn=min('2025-06-14',date(penIssued,whole(0,50)||' days')) WHERE chance(0.75);
