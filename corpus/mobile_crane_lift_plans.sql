-- A crane firm's cranes, people and lifts.
CREATE TABLE crn (crn_id INTEGER PRIMARY KEY, crn_nm TEXT, crn_typ TEXT, cap_t INTEGER, boom_m INTEGER, axl_cnt INTEGER, day_rt REAL, nxt_exam_dt DATE);
INSERT INTO crn SELECT i, nth(i,'Little Jim','Stork','Mammoth','Longneck','Spider','Hercules','Bantam'), nth(i,'City','All Terrain','Crawler'), nth(i,25,90,500,160,8,300,40), whole(14,90), nth(i,2,5,0), whole(6,60)*100, day('2025-06-20','2026-06-01') FROM n LIMIT 7;
CREATE TABLE crw (crw_id INTEGER PRIMARY KEY, crw_nm TEXT, dpt_nm TEXT, nite_ok_flg TEXT, tkt_yrs INTEGER);
INSERT INTO crw SELECT i, nth(i,'Mick Doran','Sara Holt','Pavel Zeman','Andy Roe','Nia Pryce','Tel Baxter'), nth(i,'Hull','Teesside'), nth(i,'Y','N','Y'), whole(1,30) FROM n LIMIT 6;
CREATE TABLE clt (clt_id INTEGER PRIMARY KEY, clt_nm TEXT, clt_sctr TEXT);
INSERT INTO clt VALUES (1,'Steelspan','Construction'),(2,'Gale Blades','Energy'),(3,'Hot Tub World','Retail'),(4,'Gridworks','Energy'),(5,'Podhomes','Construction');
CREATE TABLE lft (lft_no INTEGER PRIMARY KEY, crn_id INTEGER REFERENCES crn(crn_id), clt_id INTEGER REFERENCES clt(clt_id), oprtr_id INTEGER REFERENCES crw(crw_id), slngr_id INTEGER REFERENCES crw(crw_id), lft_dt DATE, ld_desc TEXT, ld_t REAL, rdus_m INTEGER, hgt_m INTEGER, qte_amt REAL, inv_amt REAL, wnd_off_flg TEXT, rd_clsr_flg TEXT);
INSERT INTO lft SELECT i, whole(1,6), whole(1,5), whole(1,4), pick(NULL,3,5,6), day('2024-01-01','2025-06-14'), pick('Roof Truss','Transformer','Chiller','Beam','Cabin'), amount(.4,8), whole(4,40), whole(3,60), whole(6,80)*100, 0, pick('N','N','N','N','Y'), pick('Y','N','N') FROM n LIMIT 160;
UPDATE lft SET inv_amt=qte_amt+pick(0,0,300,-200);
