-- A customs broker's import entries.
CREATE TABLE ref_ctry (ctry_id INTEGER PRIMARY KEY, ctry_nm TEXT, cont_nm TEXT, fta_ind TEXT);
INSERT INTO ref_ctry SELECT i, nth(i,'China','Vietnam','Turkey','Netherlands','Brazil','India','Mexico','Kenya'), nth(i,'Asia','Asia','Europe','Europe','Americas','Asia','Americas','Africa'), nth(i,'N','Y','Y','Y','N') FROM n LIMIT 8;
CREATE TABLE ref_cmdty (cmdty_id INTEGER PRIMARY KEY, cmdty_desc TEXT, hs_cd TEXT, duty_pct REAL, lic_req_ind TEXT);
INSERT INTO ref_cmdty VALUES (1,'Footwear','6403',8,'N'),(2,'Bicycles','8712',14,'N'),(3,'Green Coffee','0901',0,'N'),(4,'Fireworks','3604',6,'Y'),(5,'Ceramic Tiles','6907',4,'N'),(6,'Laptops','8471',0,'N'),(7,'Timber','4407',2,'Y');
CREATE TABLE imprtr (imp_id INTEGER PRIMARY KEY, imp_nm TEXT, imp_city TEXT, dfrmnt_lmt REAL, trstd_ind TEXT);
INSERT INTO imprtr SELECT i, nth(i,'Stride Ltd','Pedal Imports','Roastery One','Bang Trading','Casa Tile','Bytewise','Oakline Imports','Vale Goods'), pick('Bristol','Leicester','Glasgow'), whole(2,20)*5000, nth(i,'Y','N','N') FROM n LIMIT 8;
CREATE TABLE clrk (clrk_id INTEGER PRIMARY KEY, clrk_nm TEXT, offc_nm TEXT);
INSERT INTO clrk VALUES (1,'Dina Wolf','Dover'),(2,'Karl Iles','Dover'),(3,'Mo Farouk','Felixstowe'),(4,'Tina Peck','Heathrow');
CREATE TABLE entry (entry_no INTEGER PRIMARY KEY, imp_id INTEGER REFERENCES imprtr(imp_id), cmdty_id INTEGER REFERENCES ref_cmdty(cmdty_id), orig_ctry_id INTEGER REFERENCES ref_ctry(ctry_id), dspch_ctry_id INTEGER REFERENCES ref_ctry(ctry_id), clrk_id INTEGER REFERENCES clrk(clrk_id), trnsp_md TEXT, ldg_dt DATE, clr_dt DATE, gds_val REAL, duty_amt REAL, vat_amt REAL, grs_kg REAL, pkg_cnt INTEGER, insp_ind TEXT);
INSERT INTO entry SELECT i, whole(1,7), whole(1,7), whole(1,7), whole(1,8), whole(1,4), pick('Sea','Sea','Air','Road'), day('2024-01-01','2025-06-05'), NULL, whole(10,900)*100, 0, 0, whole(50,22000), whole(1,600), pick('N','N','N','Y') FROM n LIMIT 180;
UPDATE entry SET clr_dt=CASE WHEN entry_no%14 THEN date(ldg_dt,'+'||whole(0,9)||' days') END, vat_amt=gds_val*.2, duty_amt=gds_val*(SELECT duty_pct FROM ref_cmdty c WHERE c.cmdty_id=entry.cmdty_id)/100;
