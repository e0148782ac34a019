-- A container terminal's ships, berths and port calls, in cryptic upper-case names.
CREATE TABLE VSL (VSL_ID INTEGER PRIMARY KEY, VSL_NM TEXT, LINE_NM TEXT, FLAG_CTRY TEXT, LEN_M INTEGER, DRAFT_M REAL, CAP_TEU INTEGER, BLT_YR INTEGER);
INSERT INTO VSL VALUES (1,'Nordic Dawn','Maersk','Denmark',347,14.5,9600,2009),(2,'Ever Bright','Evergreen','Panama',400,16,20100,2019),(3,'Santa Lucia','MSC','Liberia',299,13.2,7100,2011),(4,'Baltic Tern','Unifeeder','Cyprus',152,8.4,1020,2005),(5,'Jade Harmony','Evergreen','Panama',334,14.1,8500,2014),(6,'Marie Claire','CMA CGM','Malta',366,15.5,14400,2021),(7,'Aurora Sky','MSC','Panama',399,16.4,23700,2023),(8,'Elbe Trader','Unifeeder','Germany',168,9.1,1420,2008),(9,'Cape Verity','Maersk','Singapore',255,12,4500,2016);
CREATE TABLE BRTH (BRTH_ID INTEGER PRIMARY KEY, BRTH_NM TEXT, DEPTH_M REAL, CRANE_CNT INTEGER);
INSERT INTO BRTH VALUES (1,'North Quay',17,6),(2,'South Quay',15,4),(3,'Feeder Pier',10.5,2),(4,'Atlantic Dock',16.5,5),(5,'Old Basin',9,1);
CREATE TABLE PRT_CALL (CALL_ID INTEGER PRIMARY KEY, VSL_ID INTEGER REFERENCES VSL(VSL_ID), BRTH_ID INTEGER REFERENCES BRTH(BRTH_ID), PREV_PORT TEXT, NEXT_PORT TEXT, ETA_TS TEXT, ARR_TS TEXT, BERTH_TS TEXT, DEP_TS TEXT, TEU_DISCH INTEGER, TEU_LOAD INTEGER, TUG_CNT INTEGER, DUES_AMT REAL, HNDL_AMT REAL, DG_FLG TEXT);
INSERT INTO PRT_CALL SELECT i, whole(1,8), whole(1,4), pick('Shanghai','Singapore','Algeciras','Rotterdam','Santos'), pick('Hamburg','Antwerp','Gdansk','Rotterdam','New York'), moment('2023-01-01','2025-06-09'), NULL, NULL, NULL, whole(80,3200), whole(60,2800), whole(0,4), amount(3000,42000), amount(15000,380000), pick('Y','N','N','N') FROM n LIMIT 380;
UPDATE PRT_CALL SET ARR_TS=datetime(ETA_TS,whole(-8,40)||' hours');
UPDATE PRT_CALL SET BERTH_TS=datetime(ARR_TS,pick(1,1,whole(2,30))||' hours');
UPDATE PRT_CALL SET DEP_TS=datetime(BERTH_TS,whole(8,60)||' hours');
