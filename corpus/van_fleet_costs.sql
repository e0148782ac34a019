-- A company fleet's vehicles, drivers, fuel card purchases and accidents, in cryptic names.
CREATE TABLE drv (drv_id INTEGER PRIMARY KEY, drv_nm TEXT, dept TEXT, dob TEXT, lic_pts INTEGER, supv_id INTEGER REFERENCES drv(drv_id));
INSERT INTO drv SELECT i, nth(i,'Moira Keane','Declan Foy','Aoife Ward','Tadhg Nolan','Rui Pinto','Niamh Daly','Oskar Bielak','Cian Roche','Grace Obi','Eoin Hurley','Sinead Cox','Barry Lyne'), nth(i,'Service','Installations','Sales'), day('1962-01-01','2002-01-01'), nth(i,0,3,0,6,2,0,9), CASE WHEN i>3 THEN whole(2,3) WHEN i>1 THEN 1 END FROM n LIMIT 12;
CREATE TABLE veh (veh_id INTEGER PRIMARY KEY, reg_no TEXT, mk TEXT, mdl TEXT, fuel_typ TEXT, purch_dt TEXT, purch_amt REAL, book_val REAL, odo_km INTEGER, nxt_svc_km INTEGER, drv_id INTEGER REFERENCES drv(drv_id));
INSERT INTO veh SELECT i, 'D-'||(4400+i), nth(i,'Ford','Renault','Volkswagen','Toyota','Ford'), nth(i,'Transit','Trafic','Caddy','Hilux','Ranger'), pick('diesel','diesel','petrol','hybrid'), day('2017-01-01','2023-01-01'), whole(24,46)*1000, whole(5,22)*1000, whole(20000,240000), NULL, CASE WHEN i%6 THEN whole(2,11) END FROM n LIMIT 25;
UPDATE veh SET nxt_svc_km=odo_km+whole(-5000,14000);
CREATE TABLE fuel_txn (txn_id INTEGER PRIMARY KEY, veh_id INTEGER REFERENCES veh(veh_id), txn_dt TEXT, stn_nm TEXT, qty_ltr REAL, prc_ltr REAL);
INSERT INTO fuel_txn SELECT i, whole(1,23), day('2023-01-01','2025-06-15'), pick('Circle K','Applegreen','Maxol','Texaco'), amount(15,78), amount(1.52,1.98) FROM n LIMIT 550;
CREATE TABLE acc (acc_id INTEGER PRIMARY KEY, veh_id INTEGER REFERENCES veh(veh_id), drv_id INTEGER REFERENCES drv(drv_id), acc_dt TEXT, acc_typ TEXT, at_fault_flg TEXT, rpr_cost REAL, ins_paid REAL);
INSERT INTO acc SELECT i, whole(1,18), whole(3,11), day('2023-01-01','2025-06-01'), pick('reversing','reversing','windscreen','rear-end','side swipe'), pick('Y','N'), amount(800,6000), pick(0,amount(100,800)) FROM n LIMIT 60;
