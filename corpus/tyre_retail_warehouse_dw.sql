-- A tyre-fitting chain's warehouse: a sales fact with branch, tyre, brand and customer dimensions.
CREATE TABLE dim_brand (brand_key INTEGER PRIMARY KEY, brand_nm TEXT, origin_ctry TEXT, tier_cd TEXT);
INSERT INTO dim_brand VALUES (1,'Nordgrip','Finland','Premium'),(2,'Velora','Italy','Premium'),(3,'Hansan','Korea','Midrange'),(4,'Roadking','China','Budget'),(5,'Taiko','Japan','Midrange'),(6,'Duramax','China','Budget');
CREATE TABLE dim_tyre (tyre_key INTEGER PRIMARY KEY, brand_key INTEGER REFERENCES dim_brand(brand_key), model_nm TEXT, season_cd TEXT, rim_in INTEGER, noise_db INTEGER, list_prc REAL, runflat_flg TEXT);
INSERT INTO dim_tyre SELECT i, (i-1)%5+1, nth(i,'Ice','Sport','Eco','Trail','Urban','Aqua')||' '||nth((i-1)/6+1,'Pro','Max','Plus','Lite'), nth(i,'Winter','Summer','Summer','All Season'), whole(15,20), whole(66,75), amount(45,260), pick('Y','N','N') FROM n LIMIT 24;
CREATE TABLE dim_branch (branch_key INTEGER PRIMARY KEY, branch_nm TEXT, rgn_nm TEXT, bay_cnt INTEGER, mgr_nm TEXT, open_dt DATE);
INSERT INTO dim_branch SELECT i, nth(i,'Leeds','Derby','Exeter','York','Luton','Stoke','Poole'), nth(i,'North','Midlands','South','North','South','Midlands','South'), nth(i,8,4,3,6,5,2,7), person(), day('2010-01-01','2023-01-01') FROM n LIMIT 7;
CREATE TABLE dim_cust (cust_key INTEGER PRIMARY KEY, cust_nm TEXT, cust_seg TEXT, phone_no TEXT, veh_make TEXT);
INSERT INTO dim_cust SELECT i, CASE i WHEN 1 THEN 'Derek Stubbs' ELSE person() END, pick('Private','Private','Fleet','Trade'), CASE WHEN i%7>0 THEN '0770'||whole(100000,999999) END, pick('Ford','Audi','Toyota','Skoda') FROM n LIMIT 70;
CREATE TABLE fct_sale (sale_id INTEGER PRIMARY KEY, sale_dt DATE, branch_key INTEGER REFERENCES dim_branch(branch_key), tyre_key INTEGER REFERENCES dim_tyre(tyre_key), cust_key INTEGER REFERENCES dim_cust(cust_key), chnl_cd TEXT, qty INTEGER, net_amt REAL, cost_amt REAL, fit_mins INTEGER);
INSERT INTO fct_sale SELECT i, day('2024-01-01','2025-06-15'), whole(1,6), whole(1,22), whole(1,62), pick('Online','Counter','Mobile Van'), pick(1,2,2,4), 0, 0, whole(15,95) FROM n LIMIT 480;
UPDATE fct_sale SET net_amt=round(qty*amount(50,240),2);
UPDATE fct_sale SET cost_amt=round(net_amt*amount(0.55,1.04),2);
CREATE TABLE fct_stock (branch_key INTEGER REFERENCES dim_branch(branch_key), tyre_key INTEGER REFERENCES dim_tyre(tyre_key), on_hand_qty INTEGER, reorder_lvl INTEGER);
INSERT INTO fct_stock SELECT (i-1)/24+1, (i-1)%24+1, pick(0,whole(1,40),whole(5,40)), pick(4,8,12) FROM n LIMIT 168;
