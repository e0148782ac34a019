-- A council's warehouse of bin rounds, tips and missed bins.
CREATE TABLE dw_dim_ward (ward_key INTEGER PRIMARY KEY, ward_nm TEXT, cllr_nm TEXT, hhld_cnt INTEGER, pop_cnt INTEGER, rural_flg TEXT);
INSERT INTO dw_dim_ward SELECT i, nth(i,'Abbey','Brookside','Castle','Downs','Eastfield','Forest','Grange'), person(), whole(18,60)*100, whole(65,140)*100, nth(i,'N','N','N','Y') FROM n LIMIT 7;
CREATE TABLE dw_dim_stream (strm_key INTEGER PRIMARY KEY, strm_nm TEXT, bin_clr TEXT, rcycl_flg TEXT, gate_fee_t REAL);
INSERT INTO dw_dim_stream VALUES (1,'General','Black','N',128),(2,'Paper','Blue','Y',12),(3,'Glass','Green','Y',8),(4,'Garden','Brown','Y',34),(5,'Food','Grey','Y',41);
CREATE TABLE dw_dim_crew (crew_key INTEGER PRIMARY KEY, crew_nm TEXT, drvr_nm TEXT, ldr_cnt INTEGER, trck_reg TEXT);
INSERT INTO dw_dim_crew SELECT i, nth(i,'Alpha','Bravo','Charlie','Delta','Echo'), nth(i,'Mick Bray','Tanya Fell','Jon Addo','Les Crook','Pia Lund'), nth(i,2,3), 'VN'||(68+i)||'BIN' FROM n LIMIT 5;
CREATE TABLE dw_dim_facility (fac_key INTEGER PRIMARY KEY, fac_nm TEXT, fac_typ TEXT, oprtr_nm TEXT);
INSERT INTO dw_dim_facility VALUES (1,'Marsh Lane','Landfill','Terracare'),(2,'Energy Park','Incinerator','Voltis'),(3,'Sortline','Sorting','Terracare'),(4,'Greenheap','Composting','Soilco'),(5,'Old Brickpit','Landfill','Soilco');
CREATE TABLE dw_fct_round (rnd_key INTEGER PRIMARY KEY, rnd_dt DATE, ward_key INTEGER REFERENCES dw_dim_ward(ward_key), strm_key INTEGER REFERENCES dw_dim_stream(strm_key), crew_key INTEGER REFERENCES dw_dim_crew(crew_key), fac_key INTEGER REFERENCES dw_dim_facility(fac_key), bins_lftd INTEGER, bins_mssd INTEGER, bins_cntmd INTEGER, wgt_t REAL, km_drvn REAL, cmplt_flg TEXT);
INSERT INTO dw_fct_round SELECT i, day('2024-01-01','2025-06-14'), whole(1,7), pick(1,1,2,3,4,5), whole(1,5), whole(1,4), whole(500,1400), pick(0,whole(1,22)), whole(0,25), amount(3,19), amount(18,90), pick('Y','Y','Y','Y','Y','N') FROM n LIMIT 200;
