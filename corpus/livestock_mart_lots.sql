-- A livestock auction mart: farms sell and buy lots of animals on sale days.
CREATE TABLE FARMS (FARM_ID INTEGER PRIMARY KEY, FARM_NAME TEXT, FARMER TEXT, PARISH TEXT, HECTARES INTEGER, ASSURED TEXT);
INSERT INTO FARMS VALUES (1,'High Fell','Jim Relph','Shap',410,'Y'),(2,'Beck Side','Ann Tyson','Orton',95,'Y'),(3,'Low Moor','Ted Birkett','Shap',160,'N'),(4,'Crag End','Sally Noble','Tebay',280,'Y'),(5,'High Barn','Will Dent','Orton',60,'N'),(6,'Mire House','Peter Raine','Asby',135,'Y'),(7,'Town Head','Kath Alderson','Tebay',220,'Y'),(8,'Gill Foot','Rob Capstick','Asby',45,'N'),(9,'Sunny Bank','Joan Metcalfe','Shap',30,'N');
CREATE TABLE BREEDS (BREED_ID INTEGER PRIMARY KEY, BREED TEXT, SPECIES TEXT, NATIVE INTEGER);
INSERT INTO BREEDS VALUES (1,'Swaledale','Sheep',1),(2,'Texel','Sheep',0),(3,'Herdwick','Sheep',1),(4,'Limousin','Cattle',0),(5,'Aberdeen Angus','Cattle',1),(6,'Saddleback','Pig',1),(7,'Charolais','Cattle',0);
CREATE TABLE SALE_DAYS (SALE_ID INTEGER PRIMARY KEY, SALE_DATE DATE, SALE_TYPE TEXT, AUCTIONEER TEXT, ATTENDANCE INTEGER);
INSERT INTO SALE_DAYS SELECT i, date('2023-01-04','+'||((i-1)*15)||' days'), pick('Prime','Prime','Store','Breeding'), pick('Hugh Pickthall','Laura Bell','Norman Kidd'), whole(40,320) FROM n LIMIT 60;
CREATE TABLE LOTS (LOT_NO INTEGER PRIMARY KEY, SALE_ID INTEGER REFERENCES SALE_DAYS(SALE_ID), SELLER_ID INTEGER REFERENCES FARMS(FARM_ID), BUYER_ID INTEGER REFERENCES FARMS(FARM_ID), BREED_ID INTEGER REFERENCES BREEDS(BREED_ID), HEAD INTEGER, AGE_MONTHS INTEGER, TOTAL_KG INTEGER, RESERVE_PER_HEAD REAL, PRICE_PER_HEAD REAL, COMMISSION REAL, HAULAGE REAL);
INSERT INTO LOTS SELECT i, whole(1,60), s, CASE WHEN i%12>0 THEN 1+(s+whole(0,6))%8 END, b, h, whole(4,40), h*CASE WHEN b IN (4,5) THEN whole(380,680) ELSE whole(32,90) END, CASE WHEN b IN (4,5) THEN whole(90,150)*10 ELSE whole(6,14)*10 END, NULL, 0, pick(0,0,35,80) FROM (SELECT i, whole(1,7) s, whole(1,6) b, whole(1,24) h FROM n LIMIT 440 OFFSET 0);
UPDATE LOTS SET PRICE_PER_HEAD=round(RESERVE_PER_HEAD*pick(1,1.05,1.1,1.2,1.45)) WHERE BUYER_ID IS NOT NULL;
UPDATE LOTS SET COMMISSION=round(HEAD*PRICE_PER_HEAD*pick(0.03,0.04),2) WHERE BUYER_ID IS NOT NULL;
