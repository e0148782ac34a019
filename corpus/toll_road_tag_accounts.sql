-- A toll road operator's back office, in upper-case abbreviations.
CREATE TABLE TL_ACCT (ACCT_ID INTEGER PRIMARY KEY, ACCT_NM TEXT, ACCT_TYP TEXT, ST_CD TEXT, BAL_AMT REAL, AUTOPAY_IND TEXT, OPEN_DT DATE);
INSERT INTO TL_ACCT SELECT i, CASE i WHEN 1 THEN 'Redline Haulage' WHEN 2 THEN 'Marcy Doyle' ELSE person() END, nth(i,'Commercial','Personal','Personal','Government','Personal'), pick('TX','OK','LA'), amount(-60,300), pick('Y','N'), day('2018-01-01','2023-12-01') FROM n LIMIT 45;
CREATE TABLE TL_VEH (VEH_ID INTEGER PRIMARY KEY, ACCT_ID INTEGER REFERENCES TL_ACCT(ACCT_ID), PLATE_NO TEXT, VEH_CLS TEXT, MAKE_NM TEXT, AXLE_CNT INTEGER, MODEL_YR INTEGER);
INSERT INTO TL_VEH SELECT i, (i-1)%40+1, 'KD'||(4000+i), nth(i,'Truck','Car','Car','Motorcycle','Car','Bus','Car'), pick('Volvo','Honda','Ford','BMW'), nth(i,5,2,2,2,2,3,2), whole(2005,2024) FROM n LIMIT 90;
CREATE TABLE TL_PLAZA (PLZ_ID INTEGER PRIMARY KEY, PLZ_NM TEXT, ROAD_NM TEXT, LANE_CNT INTEGER, MILE_MRK REAL);
INSERT INTO TL_PLAZA VALUES (1,'Cedar Creek','Lakeside Parkway',8,4.5),(2,'Mill Bridge','Lakeside Parkway',6,19),(3,'Airport Spur','Metro Loop',10,2.2),(4,'Stonegate','Metro Loop',4,31),(5,'Pecan Hill','Prairie Turnpike',5,58),(6,'Dry Fork','Prairie Turnpike',3,84);
CREATE TABLE TL_TXN (TXN_ID INTEGER PRIMARY KEY, VEH_ID INTEGER REFERENCES TL_VEH(VEH_ID), PLZ_ID INTEGER REFERENCES TL_PLAZA(PLZ_ID), TXN_TS DATETIME, DIR_CD TEXT, TOLL_AMT REAL, SPD_MPH INTEGER, TXN_STS TEXT);
INSERT INTO TL_TXN SELECT i, whole(1,82), whole(1,5), moment('2024-06-01','2025-06-15'), pick('Northbound','Southbound'), amount(0.8,14), whole(35,95), pick('Posted','Posted','Posted','Disputed','Rejected') FROM n LIMIT 600;
CREATE TABLE TL_VIOL (VIOL_ID INTEGER PRIMARY KEY, VEH_ID INTEGER REFERENCES TL_VEH(VEH_ID), VIOL_RSN TEXT, FINE_AMT REAL, ISSUE_DT DATE, PAID_DT DATE);
INSERT INTO TL_VIOL SELECT i, whole(1,50), pick('No Tag','Low Balance','Wrong Class','Obscured Plate'), whole(5,30)*5, day('2024-06-01','2025-05-01'), NULL FROM n LIMIT 90;
UPDATE TL_VIOL SET PAID_DT=date(ISSUE_DT,'+'||whole(1,44)||' days') WHERE VIOL_ID%3>0;
