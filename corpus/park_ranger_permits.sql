-- A national park's trailheads, rangers and backcountry permits.
CREATE TABLE trlhd (th_id INTEGER PRIMARY KEY, th_nm TEXT, dstrct_nm TEXT, elev_m INTEGER, prk_spc_cnt INTEGER, dly_quota INTEGER, wtr_flg INTEGER);
INSERT INTO trlhd SELECT i, nth(i,'Bear Creek','Mirror Lake','Eagle Gap','Cedar Flat','Lost Lake','Granite Pass','Elk Meadow'), nth(i,'North','South','Alpine'), whole(600,2900), nth(i,40,120,0,25), whole(2,12)*5, i%2 FROM n LIMIT 7;
CREATE TABLE rngr (rngr_id INTEGER PRIMARY KEY, rngr_nm TEXT, ssnl_flg INTEGER, stn_th_id INTEGER REFERENCES trlhd(th_id), svc_yrs INTEGER);
INSERT INTO rngr VALUES (1,'Dale Cutter',0,1,21),(2,'Rosa Yazzie',0,2,12),(3,'Finn Oakes',1,2,2),(4,'Mae Lindqvist',1,6,4),(5,'Cal Brody',0,4,8);
CREATE TABLE prmt (prmt_no INTEGER PRIMARY KEY, ldr_nm TEXT, hm_state TEXT, entry_th_id INTEGER REFERENCES trlhd(th_id), exit_th_id INTEGER REFERENCES trlhd(th_id), iss_rngr_id INTEGER REFERENCES rngr(rngr_id), strt_dt DATE, due_out_dt DATE, act_out_dt DATE, ppl_cnt INTEGER, hrs_stock_cnt INTEGER, fee_amt REAL, gded_flg INTEGER);
INSERT INTO prmt SELECT i, CASE i WHEN 2 THEN 'Greta Munro' ELSE person() END, pick('Oregon','Utah','Idaho','Texas'), whole(1,6), whole(1,7), whole(1,5), day('2024-04-01','2025-06-01'), NULL, NULL, whole(1,10), 0, whole(3,16)*5, chance(.2) FROM n LIMIT 170;
ALTER TABLE prmt RENAME COLUMN hrs_stock_cnt TO horse_cnt;
UPDATE prmt SET due_out_dt=date(strt_dt,'+'||whole(2,9)||' days'), horse_cnt=pick(0,0,0,0,2,5);
UPDATE prmt SET act_out_dt=date(due_out_dt,pick(0,0,0,-1,1)||' days');
CREATE TABLE ctn (ctn_no INTEGER PRIMARY KEY, prmt_no INTEGER REFERENCES prmt(prmt_no), rngr_id INTEGER REFERENCES rngr(rngr_id), viol_desc TEXT, fine_amt REAL, pd_flg INTEGER);
INSERT INTO ctn SELECT i, whole(1,170), whole(1,4), pick('Campfire','Food Storage','Littering','Drone'), whole(2,12)*25, chance(.7) FROM n LIMIT 45;
