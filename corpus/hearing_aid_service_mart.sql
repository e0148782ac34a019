-- An audiology service's warehouse of patients and hearing aid fittings.
CREATE TABLE dim_clinic (clin_sk INTEGER PRIMARY KEY, clin_nm TEXT, cnty_nm TEXT, booth_cnt INTEGER, walk_in_ind TEXT);
INSERT INTO dim_clinic VALUES (1,'Lewes','East Sussex',3,'Y'),(2,'Hastings','East Sussex',2,'N'),(3,'Horsham','West Sussex',4,'Y'),(4,'Bognor','West Sussex',1,'N');
CREATE TABLE dim_audiologist (aud_sk INTEGER PRIMARY KEY, aud_nm TEXT, paed_ind TEXT, reg_yr INTEGER);
INSERT INTO dim_audiologist VALUES (1,'Tessa Bloom','Y',2003),(2,'Imran Shah','N',2014),(3,'Carol Deane','N',1998),(4,'Jonas Weil','Y',2021);
CREATE TABLE dim_device (dev_sk INTEGER PRIMARY KEY, dev_nm TEXT, mfr_nm TEXT, style_desc TEXT, rchrg_ind TEXT, batt_hrs INTEGER, cost_amt REAL, price_amt REAL);
INSERT INTO dim_device VALUES (1,'Whisper','Audira','In Ear','N',110,210,690),(2,'Clarity','Audira','Behind Ear','Y',24,340,1150),(3,'Forte','Sonett','Behind Ear','N',240,160,520),(4,'Pearl','Sonett','In Canal','Y',19,480,1600),(5,'Junior','Klang','Behind Ear','Y',30,260,780),(6,'Halo','Klang','In Canal','N',70,520,1900);
CREATE TABLE dim_patient (pat_sk INTEGER PRIMARY KEY, pat_nm TEXT, age_yrs INTEGER, l_loss_db INTEGER, r_loss_db INTEGER, tinnitus_ind TEXT, rfrl_src TEXT, home_clin_sk INTEGER REFERENCES dim_clinic(clin_sk));
INSERT INTO dim_patient SELECT i, CASE i WHEN 3 THEN 'Wilfred Gann' ELSE person() END, whole(6,96), whole(4,19)*5, whole(4,19)*5, pick('Y','N','N'), pick('Doctor','Self','Hospital'), whole(1,4) FROM n LIMIT 90;
CREATE TABLE fct_fitting (fit_sk INTEGER PRIMARY KEY, pat_sk INTEGER REFERENCES dim_patient(pat_sk), dev_sk INTEGER REFERENCES dim_device(dev_sk), test_aud_sk INTEGER REFERENCES dim_audiologist(aud_sk), fit_aud_sk INTEGER REFERENCES dim_audiologist(aud_sk), test_dt DATE, fit_dt DATE, aid_qty INTEGER, pat_paid_amt REAL, insr_paid_amt REAL, daily_wear_hrs REAL, rtrnd_ind TEXT);
INSERT INTO fct_fitting SELECT i, (i-1)%80+1, whole(1,5), whole(1,4), whole(1,4), day('2023-06-01','2025-04-15'), NULL, whole(1,2), pick(0,whole(20,200)*10), whole(0,120)*10, amount(0,15), pick('N','N','N','N','Y') FROM n LIMIT 130;
UPDATE fct_fitting SET fit_dt=date(test_dt,'+'||whole(7,58)||' days');
