-- A home care agency's clients, carers and calls.
CREATE TABLE FNDR (FNDR_ID INTEGER PRIMARY KEY, FNDR_NM TEXT, HR_RATE REAL);
INSERT INTO FNDR VALUES (1,'County Council',22.5),(2,'Health Board',26),(3,'Self Funded',29),(4,'Veterans Trust',24);
CREATE TABLE CARER (CR_ID INTEGER PRIMARY KEY, CR_NM TEXT, TEAM_CD TEXT, CNTR_HRS INTEGER, DRVS_FL TEXT, MEDS_TRN_FL TEXT, ST_DT DATE, LV_DT DATE);
INSERT INTO CARER SELECT i, nth(i,'Blessing Eze','Carys Bowen','Donna Platt','Elena Ion','Femi Cole','Gina Ross','Harjit Gill','Irene Mak','Jade Hurst','Kasia Bak','Liam Orr','Mandy Fry'), nth(i,'Town','Rural','Coast'), pick(16,24,30,37), nth(i,'Y','Y','N','Y'), pick('Y','N'), day('2016-01-01','2024-06-01'), CASE WHEN i%5=0 THEN day('2025-05-01','2025-06-10') END FROM n LIMIT 12;
CREATE TABLE SVC_USR (SU_ID INTEGER PRIMARY KEY, SU_NM TEXT, SU_AGE INTEGER, VLG_NM TEXT, PRIM_COND TEXT, LVS_ALONE_FL TEXT, NOK_NM TEXT, GP_NM TEXT, FNDR_ID INTEGER REFERENCES FNDR(FNDR_ID), KEY_CR_ID INTEGER REFERENCES CARER(CR_ID));
INSERT INTO SVC_USR SELECT i, CASE i WHEN 1 THEN 'Elsie Ward' ELSE person() END, whole(58,101), pick('Aldham','Burwell','Cley','Denton'), pick('Dementia','Stroke','Arthritis','Parkinsons'), pick('Y','N'), CASE WHEN i%6 THEN person() END, pick('Dr Amin','Dr Best','Dr Cho'), whole(1,3), whole(1,10) FROM n LIMIT 42;
CREATE TABLE CALL_LOG (CALL_ID INTEGER PRIMARY KEY, SU_ID INTEGER REFERENCES SVC_USR(SU_ID), PLND_CR_ID INTEGER REFERENCES CARER(CR_ID), ACTL_CR_ID INTEGER REFERENCES CARER(CR_ID), CALL_DT DATE, CALL_TYP TEXT, PLND_MIN INTEGER, ACTL_MIN INTEGER, TRVL_MI REAL, CHG_AMT REAL, CNCRN_FL TEXT);
INSERT INTO CALL_LOG SELECT i, (i-1)%39+1, whole(1,11), 0, day('2025-01-01','2025-06-15'), pick('Breakfast','Lunch','Tea','Bedtime'), pick(30,45,60), whole(15,70), amount(.5,14), amount(11,30), pick('N','N','N','N','Y') FROM n LIMIT 200;
UPDATE CALL_LOG SET ACTL_CR_ID=pick(PLND_CR_ID,PLND_CR_ID,whole(1,11));
