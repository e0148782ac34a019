-- A waterways authority's warehouse of locks, passages and stoppages.
CREATE TABLE dim_waterway (wway_key INTEGER PRIMARY KEY, wway_nm TEXT, len_mi REAL, open_yr INTEGER, engr_nm TEXT);
INSERT INTO dim_waterway VALUES (1,'Wend Navigation',31,1761,'John Varley'),(2,'High Peak Cut',14.5,1805,'Ben Outwood'),(3,'Salt Union',48,1793,'John Varley');
CREATE TABLE dim_lock (lock_key INTEGER PRIMARY KEY, lock_nm TEXT, wway_key INTEGER REFERENCES dim_waterway(wway_key), next_lock_key INTEGER REFERENCES dim_lock(lock_key), rise_ft REAL, width_ft INTEGER, kpr_nm TEXT, pwrd_flg INTEGER, gates_rplcd_yr INTEGER);
INSERT INTO dim_lock SELECT i, nth(i,'Town Lock','Devils Drop','Kings Lock','Mill Lock','Top Lock','Bottom Lock','Hermit Lock','Swan Lock','Deep Lock','Weir Lock','Abbey Lock','Tide Lock'), (i-1)/4+1, CASE WHEN i%4 THEN i+1 END, amount(3,17), nth(i,7,14,14), CASE WHEN i%3 THEN person() END, i%4=0, whole(1992,2024) FROM n LIMIT 12;
CREATE TABLE dim_craft (craft_key INTEGER PRIMARY KEY, craft_nm TEXT, craft_typ TEXT, len_ft INTEGER, lic_fee REAL, hire_flg INTEGER);
INSERT INTO dim_craft SELECT i, nth(i,'Kingfisher','Tadpole','Rosie','Dunworkin','Otter','Heron','Black Pig','Meander','Tiller Girl','Slow Coach','Bramble','Coal Queen','Dabchick','Halcyon','Puddleduck','Teasel'), nth(i,'Narrowboat','Cruiser','Narrowboat','Barge'), whole(22,70), whole(60,150)*10, i%3=0 FROM n LIMIT 16;
CREATE TABLE fct_passage (psg_key INTEGER PRIMARY KEY, lock_key INTEGER REFERENCES dim_lock(lock_key), craft_key INTEGER REFERENCES dim_craft(craft_key), psg_dt DATE, dir_cd TEXT, queue_min INTEGER, lock_min INTEGER, toll_amt REAL);
INSERT INTO fct_passage SELECT i, whole(1,12), whole(1,14), day('2024-01-01','2025-06-15'), pick('Upstream','Downstream'), pick(0,whole(3,80)), whole(8,32), pick(0,0,6,12) FROM n LIMIT 200;
CREATE TABLE fct_stoppage (stp_key INTEGER PRIMARY KEY, lock_key INTEGER REFERENCES dim_lock(lock_key), cause_desc TEXT, shut_dt DATE, reopen_dt DATE, plnd_flg INTEGER, bdgt_amt REAL, spent_amt REAL);
INSERT INTO fct_stoppage SELECT i, whole(1,10), pick('Gate Repair','Low Water','Flood','Dredging','Sunken Boat'), day('2022-01-01','2025-04-01'), NULL, chance(.5), whole(2,90)*1000, whole(2,100)*1000 FROM n LIMIT 48;
UPDATE fct_stoppage SET reopen_dt=date(shut_dt,'+'||whole(1,60)||' days') WHERE stp_key%16;
