-- An outdoor advertising firm's panels, landlords and bookings.
CREATE TABLE lndlrd (ll_id INTEGER PRIMARY KEY, ll_nm TEXT, ll_typ TEXT, ph_no TEXT);
INSERT INTO lndlrd VALUES (1,'City Council','Public','555 2100'),(2,'Northern Rail','Transport','555 8842'),(3,'Peel Estates','Private',NULL),(4,'Mrs Akhtar','Private','555 0317'),(5,'Tramlink','Transport','555 6006');
CREATE TABLE pnl (pnl_id INTEGER PRIMARY KEY, pnl_nm TEXT, dstrct TEXT, ll_id INTEGER REFERENCES lndlrd(ll_id), fmt_cd TEXT, wdth_m REAL, hght_m REAL, illum_flg INTEGER, dly_vws INTEGER, wk_rate REAL, grnd_rent REAL, lse_end_dt DATE);
INSERT INTO pnl SELECT i, nth(i,'Ring Road','Viaduct','Stadium','Precinct','Flyover','Canal','Airport')||' '||nth(i,'North','South','East','West'), pick('Centre','Ardwick','Salford','Hulme'), whole(1,4), pick('Poster','Digital','Banner','Shelter'), amount(1.2,12), amount(1.8,6), chance(.6), whole(4,90)*1000, whole(3,40)*50, whole(5,80)*100, day('2025-07-01','2032-01-01') FROM n LIMIT 28;
CREATE TABLE co (co_id INTEGER PRIMARY KEY, co_nm TEXT, co_sctr TEXT);
INSERT INTO co VALUES (1,'Fizzo','Drinks'),(2,'Nimbus Mobile','Telecoms'),(3,'Burger Yard','Food'),(4,'Atlas Gyms','Leisure'),(5,'Brewhouse','Drinks'),(6,'Kinetica','Media'),(7,'Posterplan','Media');
CREATE TABLE bkg (bkg_id INTEGER PRIMARY KEY, pnl_id INTEGER REFERENCES pnl(pnl_id), brnd_co_id INTEGER REFERENCES co(co_id), agcy_co_id INTEGER REFERENCES co(co_id), strt_dt DATE, end_dt DATE, media_amt REAL, prod_amt REAL, cmsn_amt REAL, cncl_flg INTEGER, pstd_by_nm TEXT);
INSERT INTO bkg SELECT i, whole(1,25), whole(1,5), pick(NULL,6,7), day('2024-01-01','2025-06-14'), NULL, whole(6,120)*50, whole(1,12)*50, 0, chance(.1), pick('Ged Lamb','Rosa Pinto','Kev Hoyle') FROM n LIMIT 170;
UPDATE bkg SET end_dt=date(strt_dt,'+'||pick(7,14,14,28,56)||' days'), cmsn_amt=CASE WHEN agcy_co_id IS NULL THEN 0 ELSE media_amt*.15 END;
