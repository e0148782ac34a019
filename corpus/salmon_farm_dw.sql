-- A salmon farmer's warehouse of pens, harvests and fish moves.
CREATE TABLE dim_site (site_sk INTEGER PRIMARY KEY, site_name TEXT, site_area TEXT, site_mgr TEXT, depth_m INTEGER, organic_flag TEXT);
INSERT INTO dim_site SELECT i, nth(i,'Loch Ard','Seal Point','Skerry Sound','Black Voe','Loch Eil','Otter Bay'), nth(i,'Argyll','Orkney','Shetland'), nth(i,'Isla Munro','Euan Bain','Kirsty Rae','Magnus Isbister'), whole(18,70), nth(i,'N','Y','N','N') FROM n LIMIT 6;
CREATE TABLE dim_pen (pen_sk INTEGER PRIMARY KEY, pen_code TEXT, site_sk INTEGER REFERENCES dim_site(site_sk), stocked_dt DATE, fish_stocked INTEGER, fish_now INTEGER, lice_avg REAL, net_checked_dt DATE);
INSERT INTO dim_pen SELECT i, 'P'||(10+i), whole(1,6), day('2023-01-01','2024-01-01'), whole(50,90)*1000, pick(0,whole(10,48)*1000,whole(10,48)*1000), amount(0,2.5), pick(NULL,day('2025-01-01','2025-06-10'),day('2025-01-01','2025-06-10')) FROM n LIMIT 32;
CREATE TABLE dim_buyer (buyer_sk INTEGER PRIMARY KEY, buyer_name TEXT, buyer_ctry TEXT, buyer_chnl TEXT);
INSERT INTO dim_buyer SELECT i, nth(i,'Maree Bleue','Tokyo Fresh','Highland Smokery','Boston Catch','Valu Mart','Fumoir Breton','Osaka Marine'), nth(i,'France','Japan','UK','USA','UK'), nth(i,'Wholesale','Wholesale','Processor','Retail') FROM n LIMIT 7;
CREATE TABLE fct_harvest (hrv_sk INTEGER PRIMARY KEY, pen_sk INTEGER REFERENCES dim_pen(pen_sk), buyer_sk INTEGER REFERENCES dim_buyer(buyer_sk), hrv_dt DATE, grade_cd TEXT, fish_qty INTEGER, live_kg REAL, gutted_kg REAL, rev_amt REAL, cost_amt REAL);
INSERT INTO fct_harvest SELECT i, whole(1,29), whole(1,6), day('2024-01-05','2025-06-14'), pick('Superior','Superior','Ordinary','Production'), whole(500,5000), 0,0,0,0 FROM n LIMIT 160;
UPDATE fct_harvest SET live_kg=round(fish_qty*amount(4,6));
UPDATE fct_harvest SET gutted_kg=round(live_kg*amount(.8,.88)), rev_amt=round(live_kg*amount(5,8)), cost_amt=round(live_kg*amount(4,6));
CREATE TABLE fct_fish_move (move_sk INTEGER PRIMARY KEY, src_site_sk INTEGER REFERENCES dim_site(site_sk), tgt_site_sk INTEGER REFERENCES dim_site(site_sk), move_dt DATE, boat_name TEXT, moved_qty INTEGER, mort_qty INTEGER);
INSERT INTO fct_fish_move SELECT i, whole(1,4), whole(3,6), day('2024-01-01','2025-06-01'), pick('Ronja','Sea Lark','Viking Maid'), whole(4,30)*1000, pick(0,whole(5,400)) FROM n LIMIT 50;
