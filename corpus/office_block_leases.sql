-- A commercial landlord's property system, with short prefixed names.
CREATE TABLE bldg (bl_id INTEGER PRIMARY KEY, bl_name TEXT, bl_city TEXT, bl_class TEXT, bl_yr_built INTEGER, bl_purch_px REAL, bl_valuation REAL);
INSERT INTO bldg VALUES (1,'Meridian Tower','Denver','A',2008,42000000,51000000),(2,'Foundry Works','Denver','B',1926,9500000,14200000),(3,'Canyon Plaza','Boulder','A',2016,28000000,25500000),(4,'Pioneer House','Pueblo','C',1971,4100000,3600000),(5,'Aspen Court','Boulder','B',1994,12000000,13100000);
CREATE TABLE suite (su_id INTEGER PRIMARY KEY, su_bl_id INTEGER REFERENCES bldg(bl_id), su_no TEXT, su_floor INTEGER, su_use TEXT, su_sqft INTEGER, su_ask_psf REAL);
INSERT INTO suite SELECT i, whole(1,5), 'S-'||(100+i), whole(1,12), pick('office','office','office','retail','lab','storage'), whole(6,120)*100, whole(16,52) FROM n LIMIT 90;
CREATE TABLE tenant (tn_id INTEGER PRIMARY KEY, tn_name TEXT, tn_sector TEXT, tn_credit TEXT, tn_parent_id INTEGER REFERENCES tenant(tn_id));
INSERT INTO tenant VALUES (1,'Summit Holdings','finance','AAA',NULL),(2,'Summit Insurance','finance','AA',1),(3,'Brightpath Labs','biotech','BB',NULL),(4,'Kessler & Boone','legal','A',NULL),(5,'Pixel Ranch','software','B',NULL),(6,'Daily Grind','food','BB',NULL),(7,'Redrock Capital','finance','A',1),(8,'Genomica','biotech','A',3),(9,'Cloudnine Systems','software','AA',NULL),(10,'Ortega Law','legal',NULL,NULL),(11,'Trailhead Bagels','food',NULL,6);
CREATE TABLE lease (ls_id INTEGER PRIMARY KEY, ls_su_id INTEGER REFERENCES suite(su_id), ls_tn_id INTEGER REFERENCES tenant(tn_id), ls_broker TEXT, ls_start DATE, ls_end DATE, ls_annual_rent REAL, ls_svc_chg REAL, ls_free_mths INTEGER, ls_break_opt INTEGER);
INSERT INTO lease SELECT su_id, su_id, whole(1,10), pick('Dana Wexler','Troy Boyd','Lupe Marin',NULL), day('2019-01-01','2025-05-01'), NULL, su_sqft*(su_ask_psf-pick(0,0,2,4)), su_sqft*whole(3,8), pick(0,0,1,3,6), chance(0.4) FROM suite WHERE su_id<=76;
UPDATE lease SET ls_end=date(ls_start,'+'||pick(3,5,7,10)||' years');
CREATE TABLE wrk_ord (wo_id INTEGER PRIMARY KEY, wo_su_id INTEGER REFERENCES suite(su_id), wo_trade TEXT, wo_prio INTEGER, wo_opened DATE, wo_closed DATE, wo_cost REAL);
INSERT INTO wrk_ord SELECT i, whole(1,88), pick('HVAC','HVAC','electrical','plumbing','locks','glazing'), whole(1,3), day('2023-06-01','2025-06-01'), NULL, amount(60,4200) FROM n LIMIT 260;
UPDATE wrk_ord SET wo_closed=date(wo_opened,'+'||whole(0,14)||' days') WHERE chance(0.87);
