-- A distributor of bicycle components to bike shops.
CREATE TABLE d_rep (rep_id INTEGER PRIMARY KEY, rep_nm TEXT, city TEXT, region TEXT, hire_dt DATE, birth_dt DATE, mgr_id INTEGER REFERENCES d_rep(rep_id), annual_target REAL);
INSERT INTO d_rep SELECT i, nth(i,'Tane Parata','Jo Mercer','Kiri Webb','Angus Reid','Mele Fonua','Cam Ellis','Ruth Ang','Ned Shaw'), nth(i,'Hamilton','Nelson','Dunedin'), nth(i,'Waikato','Tasman','Otago'), (2020+i%4)||'-0'||i||'-20', day('1968-01-01','2000-01-01'), CASE WHEN i>4 THEN 2 WHEN i>1 THEN 1 END, whole(4,15)*1000 FROM n LIMIT 8;
CREATE TABLE d_shop (shop_id INTEGER PRIMARY KEY, shop_nm TEXT, city TEXT, region TEXT, signup_dt DATE, has_workshop INTEGER);
INSERT INTO d_shop SELECT i, nth(i,'Kea','Tui','Fern','Summit','Gravel','Harbour','Ridge')||' '||nth((i+6)/7,'Cycles','Bikes','Wheels','Velo','Spokes'), nth(i,'Hamilton','Nelson','Dunedin','Timaru','Wanaka'), nth(i,'Waikato','Tasman','Otago','Canterbury','Otago'), day('2018-01-01','2022-12-31'), chance(.7) FROM n LIMIT 35;
CREATE TABLE d_brand (brand_id INTEGER PRIMARY KEY, brand_nm TEXT, city TEXT, country TEXT);
INSERT INTO d_brand SELECT i, nth(i,'Cogsworth','Ferrata','Hikari','Rimfire','Selva','Kaze','Tread Co','Veloce'), nth(i,'Taichung','Vicenza','Sakai'), nth(i,'Taiwan','Italy','Japan') FROM n LIMIT 8;
CREATE TABLE d_component (comp_id INTEGER PRIMARY KEY, comp_nm TEXT, comp_grp TEXT, brand_id INTEGER REFERENCES d_brand(brand_id), msrp REAL, whs_qty INTEGER, on_ord_qty INTEGER, wt_g INTEGER);
INSERT INTO d_component SELECT i, nth((i+5)/6,'Trail','Road','Urban','Enduro','Aero')||' '||nth(i,'Cassette','Caliper','Rim','Saddle','Tyre','Stem'), nth(i,'Drivetrain','Brakes','Wheelsets','Seating','Tyres','Cockpit'), (i*3)%8+1, amount(40,260), whole(0,120), pick(0,20,60), whole(110,900) FROM n LIMIT 30;
CREATE TABLE t_invoice (inv_id INTEGER PRIMARY KEY, shop_id INTEGER REFERENCES d_shop(shop_id), rep_id INTEGER REFERENCES d_rep(rep_id), inv_dt DATE, due_dt DATE, paid_dt DATE, ship_amt REAL, gst_amt REAL);
INSERT INTO t_invoice SELECT i, CASE WHEN i<4 THEN 1 ELSE whole(1,32) END, whole(1,8), day('2021-01-01','2023-12-20'), NULL, NULL, amount(6,40), amount(20,300) FROM n LIMIT 135;
UPDATE t_invoice SET due_dt=date(inv_dt,'+20 days'), paid_dt=CASE WHEN inv_id%12>0 THEN date(inv_dt,'+'||whole(2,65)||' days') END;
CREATE TABLE t_invoice_ln (ln_id INTEGER PRIMARY KEY, inv_id INTEGER REFERENCES t_invoice(inv_id), comp_id INTEGER REFERENCES d_component(comp_id), qty INTEGER, unit_prc REAL, disc_pct REAL);
INSERT INTO t_invoice_ln SELECT i, CASE WHEN i<=135 THEN i ELSE whole(1,135) END, whole(1,26), whole(1,10), amount(20,150), pick(0,0,5,7.5,15) FROM n LIMIT 350;
CREATE TABLE t_visit (visit_id INTEGER PRIMARY KEY, rep_id INTEGER REFERENCES d_rep(rep_id), shop_id INTEGER REFERENCES d_shop(shop_id), visit_dt DATE, duration_min INTEGER, expense_amt REAL);
INSERT INTO t_visit SELECT i, whole(1,8), whole(4,35), day('2021-01-01','2023-12-20'), whole(15,120), amount(10,140) FROM n LIMIT 90;
