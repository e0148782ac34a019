-- A borough's parking enforcement: streets, wardens, penalty notices and appeals.
CREATE TABLE pe_strt (strt_id INTEGER PRIMARY KEY, strt_nm TEXT, zn_nm TEXT, bay_cnt INTEGER, dsbl_bay_cnt INTEGER, cctv_flg TEXT);
INSERT INTO pe_strt SELECT i, nth(i,'Albion Road','Bath Street','Castle Hill','Duke Street','Eden Grove','Fore Street','George Lane','Harbour Road','Ivy Mews'), nth(i,'Central','Seafront','Uptown'), whole(8,90), nth(i,2,0,4,1), nth(i,'Y','N') FROM n LIMIT 9;
CREATE TABLE pe_offnc (offnc_cd INTEGER PRIMARY KEY, offnc_dsc TEXT, std_pnlty REAL, tow_flg TEXT);
INSERT INTO pe_offnc VALUES (1,'Double Yellow',110,'Y'),(2,'Expired Ticket',60,'N'),(3,'Loading Bay',110,'Y'),(4,'No Permit',80,'N'),(5,'Bus Stop',130,'Y');
CREATE TABLE pe_stf (stf_no INTEGER PRIMARY KEY, stf_nm TEXT, job_ttl TEXT, hir_dt DATE, spvr_no INTEGER REFERENCES pe_stf(stf_no));
INSERT INTO pe_stf SELECT i, nth(i,'Rita Mead','Cliff Ong','Bola Ade','Stefan Kral','Una Boyd','Neil Cash','Pam Drury'), CASE WHEN i<3 THEN 'Supervisor' ELSE 'Warden' END, day('2011-01-01','2023-12-01'), CASE WHEN i>2 THEN i%2+1 END FROM n LIMIT 7;
CREATE TABLE pe_pcn (pcn_no INTEGER PRIMARY KEY, vrm TEXT, veh_mk TEXT, veh_clr TEXT, strt_id INTEGER REFERENCES pe_strt(strt_id), offnc_cd INTEGER REFERENCES pe_offnc(offnc_cd), iss_stf_no INTEGER REFERENCES pe_stf(stf_no), cncl_stf_no INTEGER REFERENCES pe_stf(stf_no), iss_ts DATETIME, pd_dt DATE, due_amt REAL, pd_amt REAL, pht_cnt INTEGER);
INSERT INTO pe_pcn SELECT i, 'LD'||(10+i%63)||'ABC', nth(i%63+1,'BMW','Ford','Kia','Audi','Mini'), nth(i%63+1,'Black','White','Red','Silver'), whole(1,8), whole(1,5), whole(2,7), CASE WHEN i%11=0 THEN whole(1,2) END, datetime(day('2024-01-01','2025-05-25'),'+'||whole(420,1260)||' minutes'), NULL, pick(60,80,110,130), 0, whole(0,6) FROM n LIMIT 200;
UPDATE pe_pcn SET pd_dt=date(iss_ts,'+'||whole(1,20)||' days'), pd_amt=due_amt*pick(1,1,.5) WHERE cncl_stf_no IS NULL AND chance(.75);
CREATE TABLE pe_appl (appl_no INTEGER PRIMARY KEY, pcn_no INTEGER REFERENCES pe_pcn(pcn_no), mtrst_nm TEXT, grnds TEXT, rcv_dt DATE, dcsn TEXT);
INSERT INTO pe_appl SELECT i, pcn_no, person(), pick('Unclear Signs','Broken Meter','Medical','Breakdown'), date(iss_ts,'+9 days'), pick('Upheld','Rejected','Rejected',NULL) FROM n JOIN pe_pcn ON pcn_no=i*4 LIMIT 48;
