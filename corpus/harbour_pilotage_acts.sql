-- A harbour authority's pilots, ships, berths and acts of pilotage.
CREATE TABLE M_BERTH (BRTH_ID INTEGER PRIMARY KEY, BRTH_NAME TEXT, DOCK_NAME TEXT, MAX_DRFT REAL, QUAY_LEN INTEGER, TIDAL_YN TEXT);
INSERT INTO M_BERTH SELECT i, nth(i,'Outer Anchorage','Oil Jetty','Grain Wharf','Timber Quay','Ferry Ramp','Dry Dock'), nth(i,'Estuary','Estuary','Albert','Albert','Victoria','Victoria'), amount(7,16), whole(12,38)*10, nth(i,'Y','Y','N') FROM n LIMIT 6;
CREATE TABLE M_AGENT (AGT_ID INTEGER PRIMARY KEY, AGT_NAME TEXT, AGT_PHONE TEXT, BAL_DUE REAL);
INSERT INTO M_AGENT VALUES (1,'Cory Marine','555 0141',4200),(2,'Denholm Brothers','555 0177',0),(3,'Estuary Shipping',NULL,11800),(4,'Fairway Agency','555 0102',950);
CREATE TABLE M_VESSEL (VSL_ID INTEGER PRIMARY KEY, VSL_NAME TEXT, VSL_TYPE TEXT, FLAG_CTRY TEXT, LOA_M INTEGER, BEAM_M INTEGER, GRS_TON INTEGER, AGT_ID INTEGER REFERENCES M_AGENT(AGT_ID));
INSERT INTO M_VESSEL SELECT i, nth(i,'Nordic','Baltic','Ocean','Cape','Arklow')||' '||nth(i,'Star','Trader','Swan','Pride','Dawn','Spirit'), pick('Tanker','Bulker','Coaster','Cruise'), pick('Malta','Panama','Norway','Liberia'), whole(80,290), whole(12,44), whole(20,800)*100, whole(1,4) FROM n LIMIT 30;
CREATE TABLE M_PILOT (PLT_ID INTEGER PRIMARY KEY, PLT_NAME TEXT, PLT_CLASS INTEGER, AUTH_DT DATE, MED_DUE_DT DATE, ACTV_YN TEXT);
INSERT INTO M_PILOT SELECT i, nth(i,'Erik Sand','Moira Keel','Tom Rudd','Anil Rao','Freya Holt','Jack Tarr','Lise Berg','Ned Shore'), nth(i,1,1,2,3), day('2000-01-01','2023-01-01'), day('2025-06-20','2027-01-01'), CASE WHEN i=6 THEN 'N' ELSE 'Y' END FROM n LIMIT 8;
CREATE TABLE T_ACT (ACT_NO INTEGER PRIMARY KEY, VSL_ID INTEGER REFERENCES M_VESSEL(VSL_ID), PLT_ID INTEGER REFERENCES M_PILOT(PLT_ID), TRAINEE_ID INTEGER REFERENCES M_PILOT(PLT_ID), FM_BRTH INTEGER REFERENCES M_BERTH(BRTH_ID), TO_BRTH INTEGER REFERENCES M_BERTH(BRTH_ID), BRD_TS DATETIME, LND_TS DATETIME, TUG_CNT INTEGER, WIND_KT INTEGER, FEE_AMT REAL, SRCHG_AMT REAL);
INSERT INTO T_ACT SELECT i, whole(1,27), pick(1,2,3,5,6,7), pick(NULL,NULL,NULL,4,8), whole(1,6), 0, moment('2024-01-01','2025-06-14'), NULL, whole(0,3), whole(2,42), whole(8,70)*50, pick(0,0,150,400) FROM n LIMIT 190;
UPDATE T_ACT SET TO_BRTH=(FM_BRTH+whole(0,4))%6+1, LND_TS=datetime(BRD_TS,'+'||whole(40,300)||' minutes');
