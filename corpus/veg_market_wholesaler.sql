-- A fruit and vegetable wholesaler's old stock system: lots bought from growers and sold by the crate.
CREATE TABLE grwr (grwr_id INTEGER PRIMARY KEY, grwr_nm TEXT, ctry TEXT, org_flg TEXT);
INSERT INTO grwr VALUES (1,'Huerta del Sol','Spain','N'),(2,'Fenland Roots','UK','Y'),(3,'Van Dijk Kassen','Netherlands','N'),(4,'Agrumi Siciliani','Italy','Y'),(5,'Atlas Primeurs','Morocco','N'),(6,'Kent Orchards','UK','N'),(7,'Finca Verde','Spain','Y');
CREATE TABLE lot (lot_no INTEGER PRIMARY KEY, grwr_id INTEGER REFERENCES grwr(grwr_id), prod_nm TEXT, prod_grp TEXT, grd TEXT, rcv_dt DATE, exp_dt DATE, crt_rcv INTEGER, crt_spoil INTEGER, kg_per_crt REAL, buy_prc REAL, frt_amt REAL);
INSERT INTO lot SELECT i, whole(1,6), nth(i,'Tomatoes','Lemons','Carrots','Apples','Peppers','Oranges','Lettuce','Leeks'), nth(i,'SALAD','FRUIT','VEG','FRUIT','SALAD','FRUIT','SALAD','VEG'), pick('A','A','B','C'), day('2024-01-01','2025-06-08'), NULL, whole(80,300), pick(0,0,2,7,25), pick(5,6,10,12.5), amount(5,14), amount(40,260) FROM n LIMIT 120;
UPDATE lot SET exp_dt=date(rcv_dt,'+'||whole(4,25)||' days');
CREATE TABLE cst (cst_id INTEGER PRIMARY KEY, cst_nm TEXT, cst_typ TEXT, twn TEXT, cr_lim REAL, bal_amt REAL, stop_flg TEXT);
INSERT INTO cst VALUES (1,'The Olive Branch','RESTAURANT','Leeds',3000,1250,'N'),(2,'Patel Greengrocers','SHOP','Bradford',5000,5420,'Y'),(3,'Grand Hotel','HOTEL','York',8000,2900,'N'),(4,'St Annes Primary','SCHOOL','Leeds',1500,0,'N'),(5,'Juice Lab','CAFE','Leeds',2000,2300,'N'),(6,'Nonna Pia','RESTAURANT','York',2500,640,'N'),(7,'Five A Day','SHOP','Harrogate',4000,3100,'N'),(8,'Spa Lodge','HOTEL','Harrogate',6000,0,'N'),(9,'Curry Corner','RESTAURANT','Bradford',1000,0,'Y');
CREATE TABLE sls (tkt_no INTEGER PRIMARY KEY, cst_id INTEGER REFERENCES cst(cst_id), lot_no INTEGER REFERENCES lot(lot_no), sls_dt DATE, crt_ord INTEGER, crt_dlv INTEGER, sell_prc REAL, pd_flg TEXT);
INSERT INTO sls SELECT i, whole(1,8), whole(1,112), NULL, whole(4,24), 0, amount(10,22), pick('Y','Y','Y','Y','N') FROM n LIMIT 550;
UPDATE sls SET crt_dlv=crt_ord-pick(0,0,0,0,1,3), sls_dt=date((SELECT rcv_dt FROM lot WHERE lot.lot_no=sls.lot_no),'+'||whole(0,6)||' days');
