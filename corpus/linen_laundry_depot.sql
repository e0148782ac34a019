-- A commercial laundry that washes hotels' and hospitals' linen.
CREATE TABLE ACCT_MST (ACCT_NO INTEGER PRIMARY KEY, ACCT_NM TEXT, SECT_CD TEXT, CITY_NM TEXT, CR_LMT REAL, CUR_BAL REAL, STOP_FLG TEXT, PRNT_ACCT_NO INTEGER REFERENCES ACCT_MST(ACCT_NO));
INSERT INTO ACCT_MST SELECT i, nth(i,'Regent Group','Mercy Health','Harbour Inn','Grand Pavilion','Oak Clinic','Casa Lupo','Station Inn','Birch Infirmary','Saffron House','Blue Lagoon Spa','Kings Lodge','Pier Grill'), nth(i,'Hotel','Hospital','Hotel','Hotel','Hospital','Restaurant','Hotel','Hospital','Restaurant','Spa','Hotel','Restaurant'), pick('Leeds','York','Hull'), whole(2,9)*1000, amount(0,7000), nth(i,'N','N','N','Y'), CASE WHEN i IN (3,4,7) THEN 1 WHEN i IN (5,8) THEN 2 END FROM n LIMIT 12;
CREATE TABLE ITM_MST (ITM_NO INTEGER PRIMARY KEY, ITM_DSC TEXT, FBRC TEXT, WT_G INTEGER, WSH_PRC REAL, RPLC_CST REAL, WSH_TMP INTEGER);
INSERT INTO ITM_MST VALUES (1,'Bath Towel','Cotton',600,.45,6,60),(2,'Hand Towel','Cotton',220,.25,2.5,60),(3,'Double Sheet','Polycotton',750,.8,11,71),(4,'Pillowcase','Polycotton',130,.2,1.8,71),(5,'Tablecloth','Linen',520,1.3,19,40),(6,'Napkin','Linen',60,.15,1.2,40),(7,'Scrub Top','Polycotton',240,.7,9,85),(8,'Bathrobe','Cotton',1100,1.6,24,60);
CREATE TABLE EMP_MST (EMP_NO INTEGER PRIMARY KEY, EMP_NM TEXT, SHFT_CD TEXT, STRT_DT DATE);
INSERT INTO EMP_MST SELECT i, nth(i,'Agata Lis','Moses Kamau','Trish Bell','Hamid Azar','Lou Grant','Vera Popa'), nth(i,'Early','Late','Night'), day('2015-01-01','2024-01-01') FROM n LIMIT 6;
CREATE TABLE TKT_HDR (TKT_NO INTEGER PRIMARY KEY, ACCT_NO INTEGER REFERENCES ACCT_MST(ACCT_NO), COLL_BY INTEGER REFERENCES EMP_MST(EMP_NO), DLVR_BY INTEGER REFERENCES EMP_MST(EMP_NO), COLL_DT DATE, DUE_DT DATE, DLVR_DT DATE, XPRS_FLG INTEGER);
INSERT INTO TKT_HDR SELECT i, whole(1,11), whole(1,6), whole(1,6), day('2024-06-01','2025-06-09'), NULL, NULL, chance(.25) FROM n LIMIT 100;
UPDATE TKT_HDR SET DUE_DT=date(COLL_DT,'+3 days'), DLVR_DT=CASE WHEN TKT_NO%13 THEN date(COLL_DT,'+'||whole(1,5)||' days') END;
CREATE TABLE TKT_LN (LN_NO INTEGER PRIMARY KEY, TKT_NO INTEGER REFERENCES TKT_HDR(TKT_NO), ITM_NO INTEGER REFERENCES ITM_MST(ITM_NO), QTY_IN INTEGER, QTY_RWSH INTEGER, QTY_LST INTEGER, LN_AMT REAL);
INSERT INTO TKT_LN SELECT i, (i-1)%100+1, whole(1,7), whole(20,400), whole(0,12), pick(0,0,1,4), amount(15,260) FROM n LIMIT 200;
