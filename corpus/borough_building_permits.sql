-- A borough's building permits, their contractors and site inspections, with abbreviated names.
CREATE TABLE ctr (ctr_id INTEGER PRIMARY KEY, ctr_nm TEXT, trade TEXT, lic_exp_dt DATE, bonded_yn TEXT);
INSERT INTO ctr VALUES (1,'Harlow Roofing','roofing','2026-03-01','Y'),(2,'Brightwire Electric','electrical','2025-02-10','Y'),(3,'Stonegate Builders','general','2027-01-15','Y'),(4,'Pipe & Sons','plumbing','2025-09-30','N'),(5,'Oakline Homes','general','2024-12-31','N'),(6,'Apex Demolition','demolition','2026-07-01','Y'),(7,'Voltaic Works','electrical','2025-11-20','N');
CREATE TABLE ofcr (ofcr_id INTEGER PRIMARY KEY, ofcr_nm TEXT, hire_dt DATE, supv_id INTEGER REFERENCES ofcr);
INSERT INTO ofcr VALUES (1,'Marta Reyes','2009-04-06',NULL),(2,'Dan Whitlock','2015-08-17',1),(3,'Aisha Bello','2019-01-07',1),(4,'Peter Lund','2022-05-23',2),(5,'Grace Oh','2025-05-01',2);
CREATE TABLE pmt (pmt_no INTEGER PRIMARY KEY, appl_nm TEXT, ctr_id INTEGER REFERENCES ctr, wrk_typ TEXT, ward_nm TEXT, stat TEXT, appl_dt DATE, iss_dt DATE, est_cost REAL, fee_amt REAL, fee_pd REAL, flr_sqft INTEGER);
INSERT INTO pmt SELECT 1000+i, person(), pick(1,2,3,3,4,5,6,NULL), pick('new build','extension','reroof','rewiring','demolition','swimming pool'), pick('Northfield','Old Town','Riverside','Castle Hill'), pick('issued','issued','issued','pending','denied','withdrawn'), day('2022-01-01','2025-06-14'), NULL, whole(4,400)*1000, whole(8,180)*10, 0, whole(100,4200) FROM n LIMIT 400;
UPDATE pmt SET iss_dt=MIN('2025-06-14',date(appl_dt,'+'||whole(2,90)||' days')) WHERE stat='issued';
UPDATE pmt SET fee_pd=fee_amt*pick(1,1,1,0.5,0);
CREATE TABLE insp (insp_id INTEGER PRIMARY KEY, pmt_no INTEGER REFERENCES pmt, ofcr_id INTEGER REFERENCES ofcr, insp_dt DATE, stg TEXT, rslt TEXT, viol_cnt INTEGER);
INSERT INTO insp SELECT NULL, pmt_no, whole(1,4), MIN('2025-06-14',date(iss_dt,'+'||whole(5,120)||' days')), pick('foundation','framing','final'), pick('pass','pass','fail'), 0 FROM pmt, n WHERE i<=2 AND stat='issued' AND pmt_no%7>0;
UPDATE insp SET viol_cnt=whole(1,7) WHERE rslt='fail';
