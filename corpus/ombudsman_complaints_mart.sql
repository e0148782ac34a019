-- A consumer ombudsman's warehouse of complaints against firms.
CREATE TABLE dim_firm (firm_sk INTEGER PRIMARY KEY, firm_nm TEXT, sector_nm TEXT, cust_base_cnt INTEGER, levy_amt REAL, trading_flg INTEGER, group_firm_sk INTEGER REFERENCES dim_firm(firm_sk));
INSERT INTO dim_firm SELECT i, nth(i,'Omni Group','Sparkgas','Talkwave','Clearflow','Omni Mobile','Brightwatt','Fibrenet','Rivers Water','Tiny Power'), nth(i,'Energy','Energy','Telecoms','Water','Telecoms','Energy','Telecoms','Water','Energy'), whole(20,900)*1000, whole(5,90)*1000, i<>6, CASE WHEN i IN (2,5) THEN 1 END FROM n LIMIT 9;
CREATE TABLE dim_topic (topic_sk INTEGER PRIMARY KEY, topic_desc TEXT, tgt_days INTEGER);
INSERT INTO dim_topic VALUES (1,'Billing',30),(2,'Mis-selling',60),(3,'Loss of Supply',20),(4,'Debt Collection',45),(5,'Switching',30);
CREATE TABLE dim_handler (hndlr_sk INTEGER PRIMARY KEY, hndlr_nm TEXT, team_nm TEXT, remote_flg INTEGER);
INSERT INTO dim_handler SELECT i, nth(i,'Alice Munn','Bilal Raza','Cath Tovey','Dom Esposito','Eve Larkin','Finn Oduya'), nth(i,'Frontline','Frontline','Complex'), i%2 FROM n LIMIT 6;
CREATE TABLE dim_consumer (cnsmr_sk INTEGER PRIMARY KEY, cnsmr_nm TEXT, age_yrs INTEGER, region_nm TEXT, vuln_flg INTEGER);
INSERT INTO dim_consumer SELECT i, CASE i WHEN 6 THEN 'Vera Holt' ELSE person() END, whole(19,90), pick('Wales','London','North East','Scotland'), chance(.2) FROM n LIMIT 100;
CREATE TABLE fct_complaint (case_ref INTEGER PRIMARY KEY, firm_sk INTEGER REFERENCES dim_firm(firm_sk), topic_sk INTEGER REFERENCES dim_topic(topic_sk), cnsmr_sk INTEGER REFERENCES dim_consumer(cnsmr_sk), triaged_by_sk INTEGER REFERENCES dim_handler(hndlr_sk), decided_by_sk INTEGER REFERENCES dim_handler(hndlr_sk), chnl_nm TEXT, rcvd_dt DATE, rslvd_dt DATE, finding_desc TEXT, disputed_amt REAL, refund_amt REAL, goodwill_amt REAL, reopen_cnt INTEGER);
INSERT INTO fct_complaint SELECT i, whole(1,8), whole(1,5), CASE WHEN i<=100 THEN i ELSE whole(1,100) END, whole(1,6), NULL, pick('Web','Web','Phone','Letter'), day('2024-01-01','2025-04-01'), NULL, NULL, amount(20,2400), 0, 0, pick(0,0,0,1,2) FROM n LIMIT 190;
UPDATE fct_complaint SET decided_by_sk=whole(1,6), rslvd_dt=date(rcvd_dt,'+'||whole(5,74)||' days'), finding_desc=pick('Upheld','Upheld','Dismissed','Settled') WHERE case_ref%9;
UPDATE fct_complaint SET refund_amt=round(disputed_amt*pick(1,.5,.2),2), goodwill_amt=pick(0,50,100,250) WHERE finding_desc<>'Dismissed';
