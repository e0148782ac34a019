-- A weights and measures office's traders, equipment and tests.
CREATE TABLE WM_TRDR (TR_ID INTEGER PRIMARY KEY, TR_NM TEXT, BUS_TYP TEXT, TWN TEXT, RSK_BAND TEXT, CMPLNT_CNT INTEGER);
INSERT INTO WM_TRDR SELECT i, nth(i,'Hogg & Son','Fuelstop','The Red Lion','Gold Exchange','Prime Cuts','Bypass Services','The Swan','Carat Corner','Top Joint'), nth(i,'Butcher','Petrol Station','Pub','Jeweller'), nth(i,'Truro','Bodmin','Newquay'), pick('High','Medium','Low'), nth(i,0,4,1,0,7) FROM n LIMIT 9;
CREATE TABLE WM_INSP (IN_ID INTEGER PRIMARY KEY, IN_NM TEXT, STAMP_NO INTEGER, APPT_DT DATE);
INSERT INTO WM_INSP VALUES (1,'Avery Cole',412,'2001-04-02'),(2,'Tamsin Pool',655,'2013-09-16'),(3,'Jago Kerr',781,'2022-01-10');
CREATE TABLE WM_EQP (EQ_ID INTEGER PRIMARY KEY, TR_ID INTEGER REFERENCES WM_TRDR(TR_ID), EQ_TAG TEXT, EQ_KIND TEXT, MKR_NM TEXT, VRFD_BY INTEGER REFERENCES WM_INSP(IN_ID), TOL_PCT REAL, SEAL_OK_YN TEXT);
INSERT INTO WM_EQP SELECT i, (i-1)%8+1, 'WM'||(500+i), nth(i,'Counter Scale','Fuel Pump','Spirit Measure','Gem Scale'), pick('Truweigh','Gilbar','Exacta'), whole(1,3), pick(.5,1), pick('Y','Y','Y','N') FROM n LIMIT 48;
CREATE TABLE WM_TST (TS_ID INTEGER PRIMARY KEY, EQ_ID INTEGER REFERENCES WM_EQP(EQ_ID), TSTD_BY INTEGER REFERENCES WM_INSP(IN_ID), TS_DT DATE, ERR_PCT REAL, ACTN TEXT, FEE_AMT REAL, FINE_AMT REAL, UNANNC_YN TEXT);
INSERT INTO WM_TST SELECT i, (i-1)%43+1, whole(1,3), day('2023-01-01','2025-06-14'), amount(0,1.6), pick('Passed','Passed','Passed','Notice','Seized'), whole(3,15)*10, 0, pick('Y','N') FROM n LIMIT 140;
UPDATE WM_TST SET FINE_AMT=whole(1,20)*100 WHERE ACTN='Seized';
