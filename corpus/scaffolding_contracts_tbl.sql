-- A scaffolding contractor's structures, gangs and inspections.
CREATE TABLE tbl_bldr (bldr_id INTEGER PRIMARY KEY, bldr_nm TEXT, qs_nm TEXT, retn_pct REAL, blklst_yn TEXT);
INSERT INTO tbl_bldr VALUES (1,'Kerr Homes','Dan Tully',5,'N'),(2,'Apex Roofing','Mia Frost',0,'N'),(3,'Stonecare','Ola Dada',3,'N'),(4,'Quickbuild',NULL,5,'Y'),(5,'Heritage Homes','Vic Lane',2.5,'N'),(6,'Solarfit','Kit Ames',0,'N');
CREATE TABLE tbl_gang (gang_id INTEGER PRIMARY KEY, gang_nm TEXT, chrghnd_nm TEXT, men_cnt INTEGER, day_rt REAL, subbie_yn TEXT);
INSERT INTO tbl_gang VALUES (1,'Red','Jimmy Boyle',4,720,'N'),(2,'Blue','Tomasz Wilk',3,560,'N'),(3,'Green','Errol Grant',5,980,'Y'),(4,'Gold','Shaun Daly',2,400,'Y');
CREATE TABLE tbl_scaf (scaf_id INTEGER PRIMARY KEY, site_addr TEXT, twn TEXT, bldr_id INTEGER REFERENCES tbl_bldr(bldr_id), scaf_typ TEXT, hgt_m REAL, len_m REAL, erct_gang_id INTEGER REFERENCES tbl_gang(gang_id), strk_gang_id INTEGER REFERENCES tbl_gang(gang_id), up_dt DATE, dwn_dt DATE, cntr_val REAL, xtra_hire_val REAL, brds_out INTEGER, brds_back INTEGER, pvmt_lic_yn TEXT);
INSERT INTO tbl_scaf SELECT i, i||' '||nth(i,'Argyle Street','Byres Road','Clyde Place','Dean Park'), pick('Glasgow','Paisley','Ayr'), whole(1,5), pick('Independent','Tower','Birdcage','Temporary Roof'), amount(3,28), amount(3,60), whole(1,4), NULL, day('2024-01-01','2025-03-15'), NULL, whole(6,180)*100, pick(0,0,whole(1,15)*100), whole(20,400), NULL, pick('Y','N','N') FROM n LIMIT 90;
UPDATE tbl_scaf SET strk_gang_id=whole(1,4), dwn_dt=date(up_dt,'+'||whole(10,90)||' days'), brds_back=brds_out-pick(0,0,2,9) WHERE scaf_id%5;
CREATE TABLE tbl_insp (insp_id INTEGER PRIMARY KEY, scaf_id INTEGER REFERENCES tbl_scaf(scaf_id), insp_dt DATE, inspr_nm TEXT, dfct_cnt INTEGER, safe_yn TEXT);
INSERT INTO tbl_insp SELECT i, scaf_id, date(up_dt,'+'||whole(1,9)||' days'), pick('Moira Weir','Col Baird','Zak Noor'), pick(0,0,1,2,5), pick('Y','Y','Y','Y','N') FROM n JOIN tbl_scaf ON scaf_id=(i-1)%82+1 WHERE i<=150;
