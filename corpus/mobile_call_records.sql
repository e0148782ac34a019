-- A mobile operator's tariffs, subscribers, calls and top-ups, with cryptic names.
CREATE TABLE TRF (TRF_CD TEXT PRIMARY KEY, TRF_NM TEXT, MTH_FEE REAL, INCL_MIN INTEGER, INCL_GB INTEGER, PREPAID_YN TEXT);
INSERT INTO TRF VALUES ('T1','Pocket',0,0,1,'Y'),('T2','Chatter',9,500,5,'Y'),('T3','Everyday',16,1000,20,'N'),('T4','Max',32,3000,150,'N'),('T5','Silver Saver',6,200,2,'N');
CREATE TABLE SUBS (SUB_ID INTEGER PRIMARY KEY, SUB_NM TEXT, MSISDN TEXT, CITY TEXT, BIRTH_DT DATE, TRF_CD TEXT REFERENCES TRF, ACTV_DT DATE, DISC_DT DATE, HNDST TEXT);
INSERT INTO SUBS SELECT i, CASE i WHEN 1 THEN 'Marek Zielinski' WHEN 2 THEN 'Joy Achieng' WHEN 3 THEN 'Pierre Lacroix' ELSE person() END, '0770'||(900100+i), pick('Leeds','Bristol','Glasgow','Cardiff'), day('1950-01-01','2006-01-01'), pick('T1','T2','T3','T3','T4'), day('2018-01-01','2024-06-01'), CASE WHEN i%8=0 THEN day('2025-03-01','2025-06-10') END, pick('iPhone 13','iPhone 15','Galaxy S23','Pixel 8','Nokia 105') FROM n LIMIT 50;
CREATE TABLE CDR (CDR_ID INTEGER PRIMARY KEY, CALLER_ID INTEGER REFERENCES SUBS, CALLEE_ID INTEGER REFERENCES SUBS, STRT_TS DATETIME, DUR_MIN REAL, RATE_PM REAL, CALL_TYP TEXT, END_RSN TEXT, ROAM_CTRY TEXT);
INSERT INTO CDR SELECT i, whole(1,45), NULL, moment('2024-07-01','2025-06-15'), pick(amount(0.1,4),amount(1,65)), pick(0.03,0.05,0.12,0.4), pick('voice','voice','voice','video','wifi'), pick('normal','normal','normal','normal','dropped','no credit'), pick(NULL,NULL,NULL,NULL,NULL,'Spain','France','Poland') FROM n LIMIT 600;
UPDATE CDR SET CALLEE_ID=(CALLER_ID+whole(0,8))%47+1;
CREATE TABLE TOPUP (TOP_ID INTEGER PRIMARY KEY, SUB_ID INTEGER REFERENCES SUBS, TOP_DT DATE, TOP_AMT REAL, BONUS_AMT REAL, CHNL TEXT);
INSERT INTO TOPUP SELECT i, whole(1,36), day('2024-01-01','2025-06-15'), pick(5,10,10,20,50), pick(0,0,1,2.5), pick('app','voucher','ATM','web') FROM n LIMIT 260;
