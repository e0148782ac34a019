-- A probation service's community orders and unpaid work sessions.
CREATE TABLE PB_OFFICE (OFC_ID INTEGER PRIMARY KEY, OFC_NM TEXT, CNTY_NM TEXT);
INSERT INTO PB_OFFICE VALUES (1,'Barnsley','South Yorkshire'),(2,'Halifax','West Yorkshire'),(3,'Doncaster','South Yorkshire'),(4,'Selby','North Yorkshire');
CREATE TABLE PB_STAFF (STF_ID INTEGER PRIMARY KEY, STF_NM TEXT, STF_BAND INTEGER, OFC_ID INTEGER REFERENCES PB_OFFICE(OFC_ID), FTE REAL);
INSERT INTO PB_STAFF SELECT i, nth(i,'Carla Dent','Moss Ibe','Jill Rook','Tariq Shah','Pete Voss','Ada Crowe','Sue Lam'), nth(i,3,4,5), nth(i,1,2,3,4), nth(i,1,1,.6,.8) FROM n LIMIT 7;
CREATE TABLE PB_ORDER (ORD_ID INTEGER PRIMARY KEY, OFNDR_NM TEXT, OFNDR_AGE INTEGER, OFFENCE TEXT, COURT_NM TEXT, RISK_LVL TEXT, RSP_STF_ID INTEGER REFERENCES PB_STAFF(STF_ID), RPT_STF_ID INTEGER REFERENCES PB_STAFF(STF_ID), SENT_DT DATE, EXPY_DT DATE, HRS_ORD INTEGER, HRS_DONE INTEGER, WARN_CNT INTEGER, TAG_IND TEXT, EMPL_IND TEXT);
INSERT INTO PB_ORDER SELECT i, CASE i WHEN 3 THEN 'Wayne Kirk' ELSE person() END, whole(18,62), pick('Shoplifting','Drink Driving','Criminal Damage','Affray','Fraud'), pick('Sheffield','Leeds','York'), pick('Low','Low','Medium','High'), whole(1,6), whole(1,7), day('2023-09-01','2024-12-01'), NULL, whole(4,30)*10, 0, pick(0,0,1,2,3), pick('Y','N','N'), pick('Y','N') FROM n LIMIT 75;
UPDATE PB_ORDER SET EXPY_DT=date(SENT_DT,'+'||pick(12,18,24)||' months'), HRS_DONE=HRS_ORD*pick(0,.3,.5,.8,1,1);
CREATE TABLE PB_PROJ (PRJ_ID INTEGER PRIMARY KEY, PRJ_NM TEXT, BENEF_ORG TEXT, INDOOR_IND TEXT, MAX_GRP INTEGER);
INSERT INTO PB_PROJ VALUES (1,'Towpath Clearing','Canal Trust','N',10),(2,'Graffiti Removal','Town Council','N',8),(3,'Charity Shop','Hospice','Y',2),(4,'Hall Painting','Scouts','Y',6),(5,'Litter Picking','Town Council','N',12),(6,'Bike Workshop','Scouts','Y',4);
CREATE TABLE PB_SESS (SES_ID INTEGER PRIMARY KEY, ORD_ID INTEGER REFERENCES PB_ORDER(ORD_ID), PRJ_ID INTEGER REFERENCES PB_PROJ(PRJ_ID), SES_DT DATE, ATT_CD TEXT, MINS_LATE INTEGER, TRVL_EXP REAL);
INSERT INTO PB_SESS SELECT i, whole(1,70), whole(1,5), day('2024-12-02','2025-06-15'), pick('Attended','Attended','Attended','Absent','Sick','Sent Home'), pick(0,0,0,whole(5,50)), pick(0,amount(2,11)) FROM n LIMIT 190;
