-- A council's street markets, traders and daily pitch lettings.
CREATE TABLE mkt (mkt_id INTEGER PRIMARY KEY, mkt_nm TEXT, trd_day TEXT, ptch_cnt INTEGER, cvrd_flg TEXT, supt_nm TEXT, chrtr_yr INTEGER);
INSERT INTO mkt VALUES (1,'Buttercross','Wednesday',40,'N','Alan Dyer',1227),(2,'Corn Hall','Saturday',65,'Y','Rupa Sen',1854),(3,'Quayside','Sunday',90,'N','Alan Dyer',1736),(4,'Arches','Friday',24,'Y','Mo Keel',2011);
CREATE TABLE cmdty_cls (cls_id INTEGER PRIMARY KEY, cls_desc TEXT, food_flg TEXT, std_rent REAL);
INSERT INTO cmdty_cls VALUES (1,'Fruit and Veg','Y',28),(2,'Hot Food','Y',45),(3,'Clothing','N',25),(4,'Antiques','N',20),(5,'Cheese','Y',30),(6,'Pet Supplies','N',22);
CREATE TABLE trdr (trdr_id INTEGER PRIMARY KEY, stall_nm TEXT, lcnsee_nm TEXT, asst_nm TEXT, cls_id INTEGER REFERENCES cmdty_cls(cls_id), home_mkt_id INTEGER REFERENCES mkt(mkt_id), lic_typ TEXT, lic_frm_dt DATE, lic_to_dt DATE, frntg_ft INTEGER, arrs_amt REAL, insrd_flg TEXT);
INSERT INTO trdr SELECT i, nth(i,'Jolly','Village','Golden','Corner','Honest','Little','Merry')||' '||nth(i,'Greens','Grill','Threads','Curios','Dairy'), person(), pick(NULL,person()), (i-1)%5+1, whole(1,4), pick('Permanent','Casual'), day('2008-01-01','2024-01-01'), day('2025-07-01','2027-01-01'), pick(8,10,16,20), pick(0,0,0,whole(2,40)*10), pick('Y','Y','Y','N') FROM n LIMIT 35;
CREATE TABLE lttng (let_id INTEGER PRIMARY KEY, trdr_id INTEGER REFERENCES trdr(trdr_id), mkt_id INTEGER REFERENCES mkt(mkt_id), let_dt DATE, rent_amt REAL, elec_amt REAL, gzbo_flg TEXT, wrng_desc TEXT);
INSERT INTO lttng SELECT i, (i-1)%32+1, whole(1,4), day('2024-06-01','2025-06-15'), whole(15,60), pick(0,0,4,7.5), pick('Y','N'), pick(NULL,NULL,NULL,NULL,NULL,'Litter','Oversize','Late Setup') FROM n LIMIT 200;
UPDATE lttng SET let_dt=date(let_dt,'-7 days','weekday '||nth(mkt_id,3,6,0,5));
