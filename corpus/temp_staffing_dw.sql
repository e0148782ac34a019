-- A temp agency's warehouse of timesheets.
CREATE TABLE dim_consultant (cons_sk INTEGER PRIMARY KEY, cons_nm TEXT, branch_nm TEXT, tgt_amt REAL);
INSERT INTO dim_consultant VALUES (1,'Chloe Banks','Leeds',60000),(2,'Adam Wicks','Leeds',45000),(3,'Reena Paul','Bradford',52000),(4,'Scott Imrie','Wakefield',38000),(5,'Tash Moon','Bradford',20000);
CREATE TABLE dim_hirer (hirer_sk INTEGER PRIMARY KEY, hirer_nm TEXT, ind_desc TEXT, site_town TEXT, won_by_sk INTEGER REFERENCES dim_consultant(cons_sk), mngd_by_sk INTEGER REFERENCES dim_consultant(cons_sk), pymt_terms_dys INTEGER);
INSERT INTO dim_hirer SELECT i, nth(i,'Parcelhub','Yorkie Foods','Aire Plastics','Calltel','Grand Arena','Pennine Bakery','Boxline','Civic Centre'), nth(i,'Logistics','Food','Manufacturing','Office','Events','Food','Logistics','Office'), pick('Morley','Pudsey','Batley'), nth(i,1,2,3,4), nth(i,1,3,2), pick(14,30,45,60) FROM n LIMIT 8;
CREATE TABLE dim_temp (temp_sk INTEGER PRIMARY KEY, temp_nm TEXT, home_town TEXT, reg_dt DATE, own_car_ind TEXT, flt_lic_ind TEXT, avail_ind TEXT, mob_no TEXT, rfrd_by_sk INTEGER REFERENCES dim_temp(temp_sk));
INSERT INTO dim_temp SELECT i, CASE i WHEN 1 THEN 'Dean Sharp' ELSE person() END, pick('Morley','Pudsey','Batley','Otley'), day('2021-01-01','2024-01-01'), pick('Y','N'), pick('Y','N','N'), pick('Y','Y','N'), CASE WHEN i%9 THEN '0770090'||(1000+i) END, CASE WHEN i%4=0 THEN nth(i/4,1,2,3) END FROM n LIMIT 44;
CREATE TABLE dim_role (role_sk INTEGER PRIMARY KEY, role_nm TEXT, pay_rt REAL, chrg_rt REAL);
INSERT INTO dim_role VALUES (1,'Picker',12.3,17),(2,'Forklift Driver',14.5,20.5),(3,'Receptionist',12.8,18.9),(4,'Steward',12.2,16.5),(5,'Machine Operator',13.6,19.4);
CREATE TABLE fct_timesheet (ts_sk INTEGER PRIMARY KEY, temp_sk INTEGER REFERENCES dim_temp(temp_sk), hirer_sk INTEGER REFERENCES dim_hirer(hirer_sk), role_sk INTEGER REFERENCES dim_role(role_sk), wk_end_dt DATE, std_hrs REAL, ot_hrs REAL, pay_amt REAL, bill_amt REAL, apprv_ind TEXT);
INSERT INTO fct_timesheet SELECT i, (i-1)%13+1+pick(0,13,26), whole(1,7), whole(1,5), date(day('2024-01-01','2025-06-08'),'weekday 0'), whole(8,40), pick(0,0,whole(1,12)), 0,0, pick('Y','Y','Y','Y','N') FROM n LIMIT 200;
UPDATE fct_timesheet SET pay_amt=round(std_hrs*13+ot_hrs*19.5,2), bill_amt=round((std_hrs+ot_hrs*1.5)*amount(16,21),2);
