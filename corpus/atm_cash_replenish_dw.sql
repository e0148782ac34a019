-- A cash machine operator's warehouse of daily use and faults.
CREATE TABLE dim_host (host_key INTEGER PRIMARY KEY, host_nm TEXT, host_typ TEXT, mthly_rent_amt REAL);
INSERT INTO dim_host VALUES (1,'Quickstop','Convenience',120),(2,'Roadchief','Petrol',260),(3,'Lucky Star','Casino',400),(4,'Metro Rail','Transport',550),(5,'Corner Pantry','Convenience',0),(6,'Fuelco','Petrol',200);
CREATE TABLE dim_atm (atm_key INTEGER PRIMARY KEY, loc_nm TEXT, city_nm TEXT, host_key INTEGER REFERENCES dim_host(host_key), mfr_nm TEXT, instl_dt DATE, cash_cap_amt REAL, cash_bal_amt REAL, srchg_amt REAL, outdoor_flg INTEGER, dpst_flg INTEGER);
INSERT INTO dim_atm SELECT i, nth(i,'High','Bridge','Market','Station','Church','Dock')||' '||nth(i,'Street','Road','Square','Parade','Gate'), pick('Cardiff','Newport','Bangor','Wrexham'), whole(1,5), pick('NCR','Diebold','Hyosung'), day('2012-01-01','2023-12-01'), pick(40000,60000,80000), pick(0,whole(10,390)*100,whole(10,390)*100,whole(10,390)*100), pick(0,0,1.5,1.99), chance(.5), chance(.3) FROM n LIMIT 30;
CREATE TABLE dim_tech (tech_key INTEGER PRIMARY KEY, tech_nm TEXT, base_nm TEXT, lead_tech_key INTEGER REFERENCES dim_tech(tech_key));
INSERT INTO dim_tech VALUES (1,'Gwen Pugh','Cardiff',NULL),(2,'Huw Rees','Bangor',1),(3,'Sami Aziz','Cardiff',1),(4,'Beth Lloyd','Wrexham',2),(5,'Dai Jones','Newport',1);
CREATE TABLE fact_atm_day (atm_key INTEGER REFERENCES dim_atm(atm_key), biz_dt DATE, wdl_cnt INTEGER, wdl_amt REAL, enq_cnt INTEGER, dcln_cnt INTEGER);
INSERT INTO fact_atm_day SELECT (i-1)%29+1, day('2024-06-01','2025-06-15'), whole(20,240), whole(80,1400)*10, whole(5,90), whole(0,15) FROM n LIMIT 200;
CREATE TABLE fact_fault (fault_key INTEGER PRIMARY KEY, atm_key INTEGER REFERENCES dim_atm(atm_key), tech_key INTEGER REFERENCES dim_tech(tech_key), fault_desc TEXT, down_ts DATETIME, up_ts DATETIME, parts_amt REAL, labr_amt REAL);
INSERT INTO fact_fault SELECT i, whole(1,26), whole(1,5), pick('Note Jam','Card Reader','Screen','Network','Vandalism'), moment('2024-06-01','2025-06-10'), NULL, pick(0,amount(20,600)), amount(40,220) FROM n LIMIT 90;
UPDATE fact_fault SET up_ts=datetime(down_ts,'+'||whole(1,70)||' hours') WHERE fault_key%12;
