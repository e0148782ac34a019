-- A hosted speech and vision API's usage warehouse: organisations, projects, models, data centres and daily usage.
CREATE TABLE DIM_ORG (ORG_KEY INTEGER PRIMARY KEY, ORG_NM TEXT, IND_NM TEXT, PLAN_CD TEXT, EMP_CNT INTEGER, START_DT DATE, CHURN_DT DATE);
INSERT INTO DIM_ORG SELECT i, nth(i,'Voxel','Scribely','Meditext','Callwise','Shopsight','Tutorly','Lexica','Farmeye','Dubbit','Safecam','Notable','Idlecorp'), nth(i,'Media','Legal','Health','Retail'), nth(i,'Trial','Team','Enterprise'), whole(4,3000), day('2022-01-01','2024-05-01'), CASE WHEN i%5=0 THEN day('2025-05-01','2025-06-10') END FROM n LIMIT 12;
CREATE TABLE DIM_PROJ (PROJ_KEY INTEGER PRIMARY KEY, ORG_KEY INTEGER REFERENCES DIM_ORG(ORG_KEY), PROJ_NM TEXT, OWNER_NM TEXT, BUDGET_AMT REAL, PROD_FLG INTEGER);
INSERT INTO DIM_PROJ SELECT i, (i-1)%11+1, nth(i,'captions','search','intake','triage','archive','alerts','demo')||'-'||nth((i-1)/7+1,'alpha','beta','main','next'), person(), pick(NULL,500,1000,2500,8000), chance(0.6) FROM n LIMIT 28;
CREATE TABLE DIM_MODEL (MDL_KEY INTEGER PRIMARY KEY, MDL_NM TEXT, TASK_CD TEXT, PRICE_PER_K REAL, RELEASE_DT DATE, DEPR_FLG INTEGER);
INSERT INTO DIM_MODEL VALUES (1,'Wren','Speech',0.6,'2022-03-01',1),(2,'Lark','Speech',1.4,'2023-09-12',0),(3,'Hawk','Vision',2.5,'2023-02-20',0),(4,'Kite','Vision',0.9,'2022-07-05',1),(5,'Myna','Translation',1.1,'2024-01-15',0),(6,'Osprey','Vision',4,'2025-06-10',0);
CREATE TABLE DIM_DC (DC_KEY INTEGER PRIMARY KEY, DC_NM TEXT, CONTINENT TEXT, GPU_CNT INTEGER);
INSERT INTO DIM_DC VALUES (1,'Frankfurt','Europe',320),(2,'Oregon','America',800),(3,'Singapore','Asia',160),(4,'Virginia','America',640),(5,'Paris','Europe',96);
CREATE TABLE FACT_USAGE (USG_ID INTEGER PRIMARY KEY, USG_DT DATE, PROJ_KEY INTEGER REFERENCES DIM_PROJ(PROJ_KEY), MDL_KEY INTEGER REFERENCES DIM_MODEL(MDL_KEY), DC_KEY INTEGER REFERENCES DIM_DC(DC_KEY), REQ_CNT INTEGER, ERR_CNT INTEGER, GPU_HRS REAL, BILL_AMT REAL);
INSERT INTO FACT_USAGE SELECT i, day('2024-06-01','2025-06-15'), whole(1,25), whole(1,5), whole(1,5), whole(500,90000), pick(0,whole(1,40),whole(10,480)), amount(0.2,30), amount(1,220) FROM n LIMIT 550;
