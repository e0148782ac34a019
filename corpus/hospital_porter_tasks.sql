-- A hospital's portering tasks between wards.
CREATE TABLE LOCN (LOC_ID INTEGER PRIMARY KEY, LOC_DESC TEXT, BLDG_NM TEXT, FLR_NO INTEGER, BED_CNT INTEGER, ISOL_FLG TEXT);
INSERT INTO LOCN VALUES (1,'Emergency','Main',0,30,'N'),(2,'Radiology','Main',0,0,'N'),(3,'Cedar Ward','Tower',4,28,'N'),(4,'Maple Ward','Tower',6,24,'Y'),(5,'Theatres','Main',2,0,'N'),(6,'Pharmacy','Annexe',1,0,'N'),(7,'Willow Ward','Annexe',2,18,'Y');
CREATE TABLE PRSNL (PRS_ID INTEGER PRIMARY KEY, PRS_NM TEXT, PRS_ROLE TEXT, BLEEP_NO INTEGER, BANK_FLG TEXT, HIRE_DT DATE);
INSERT INTO PRSNL SELECT i, nth(i,'Kofi Badu','Len Harris','Maria Sousa','Nick Poole','Olu Ajayi','Pat Keane','Queenie Ho','Ros Tyler','Sunita Das','Terry Mills'), CASE WHEN i<7 THEN 'Porter' ELSE 'Nurse' END, CASE WHEN i%4 THEN 2200+i END, nth(i,'N','N','Y'), day('2005-01-01','2024-10-01') FROM n LIMIT 10;
CREATE TABLE EQPT (EQ_ID INTEGER PRIMARY KEY, EQ_DESC TEXT, MAX_LD_KG INTEGER, QTY_OWND INTEGER, QTY_BRKN INTEGER);
INSERT INTO EQPT VALUES (1,'Wheelchair',130,42,5),(2,'Trolley',200,18,2),(3,'Heavy Duty Chair',300,4,0),(4,'Cage',250,12,1),(5,'Incubator',10,2,0);
CREATE TABLE TSK (TSK_NO INTEGER PRIMARY KEY, TSK_TYP TEXT, FRM_LOC INTEGER REFERENCES LOCN(LOC_ID), TO_LOC INTEGER REFERENCES LOCN(LOC_ID), RQST_BY INTEGER REFERENCES PRSNL(PRS_ID), DONE_BY INTEGER REFERENCES PRSNL(PRS_ID), EQ_ID INTEGER REFERENCES EQPT(EQ_ID), RQST_TS DATETIME, DONE_TS DATETIME, URG_FLG TEXT, DIST_M INTEGER, DLY_RSN TEXT);
INSERT INTO TSK SELECT i, pick('Patient','Patient','Specimen','Linen','Oxygen'), whole(1,7), 0, whole(7,10), whole(1,6), pick(NULL,1,1,2,3,4), moment('2025-02-01','2025-06-15'), NULL, pick('Y','N','N'), whole(4,70)*10, pick(NULL,NULL,NULL,'Lift Fault','Not Ready','No Chair') FROM n LIMIT 200;
UPDATE TSK SET TO_LOC=(FRM_LOC+whole(0,5))%7+1, DONE_TS=CASE WHEN TSK_NO%20 THEN datetime(RQST_TS,'+'||whole(6,75)||' minutes') END;
