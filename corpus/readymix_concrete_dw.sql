-- A ready-mixed concrete firm's warehouse of loads and cube tests.
CREATE TABLE dim_plant (plant_id INTEGER PRIMARY KEY, plant_nm TEXT, btchr_nm TEXT, m3_per_hr INTEGER, silo_cnt INTEGER, nite_wrk_ind TEXT);
INSERT INTO dim_plant VALUES (1,'Wharfside','Noel Garvey',90,4,'Y'),(2,'Gravel Lane','Ines Costa',45,2,'N'),(3,'Northgate','Bal Sandhu',60,3,'N'),(4,'Railhead','Tom Ewart',120,5,'Y');
CREATE TABLE dim_mix (mix_id INTEGER PRIMARY KEY, mix_nm TEXT, strngth_mpa INTEGER, cmnt_kg INTEGER, wtr_ltr INTEGER, co2_kg INTEGER, fibre_ind TEXT, lst_prc REAL);
INSERT INTO dim_mix VALUES (1,'Kerb Mix',10,180,150,140,'N',88),(2,'Footing',20,240,170,195,'N',98),(3,'Floor Slab',35,330,175,280,'Y',122),(4,'Eco Slab',32,200,165,130,'Y',131),(5,'Bridge Deck',50,420,160,360,'N',158),(6,'Marine',45,400,155,320,'N',170);
CREATE TABLE dim_site (site_id INTEGER PRIMARY KEY, site_nm TEXT, cntrctr_nm TEXT, site_typ TEXT, home_plant_id INTEGER REFERENCES dim_plant(plant_id), dist_km REAL);
INSERT INTO dim_site SELECT i, nth(i,'Canal Flats','Link Road','New Primary','Mega Shed','Flood Wall','Oak Rise','Tram Depot','Data Hall'), nth(i,'Morrow','Keane Civils','Bellmont'), nth(i,'Housing','Infrastructure','Public','Industrial'), whole(1,4), amount(2,30) FROM n LIMIT 8;
CREATE TABLE fct_load (load_id INTEGER PRIMARY KEY, plant_id INTEGER REFERENCES dim_plant(plant_id), mix_id INTEGER REFERENCES dim_mix(mix_id), site_id INTEGER REFERENCES dim_site(site_id), mxr_drvr_nm TEXT, btch_ts DATETIME, pour_ts DATETIME, dlvd_m3 REAL, rtnd_m3 REAL, slump_mm INTEGER, wait_min INTEGER, sale_amt REAL, pump_ind TEXT);
INSERT INTO fct_load SELECT i, whole(1,4), whole(1,5), whole(1,8), pick('Gaz Holt','Petra Novak','Sol Obeng','Wes Tighe'), datetime(day('2024-06-01','2025-06-14'),'+'||whole(360,960)||' minutes'), NULL, whole(4,16)*.5, pick(0,0,0,.5,1), whole(5,20)*10, pick(0,whole(5,70)), amount(250,1250), pick('Y','N') FROM n LIMIT 200;
UPDATE fct_load SET pour_ts=datetime(btch_ts,'+'||whole(20,135)||' minutes');
CREATE TABLE fct_cube (cube_id INTEGER PRIMARY KEY, load_id INTEGER REFERENCES fct_load(load_id), day7_mpa REAL, day28_mpa REAL, pass_ind TEXT);
INSERT INTO fct_cube SELECT i, load_id, round(strngth_mpa*amount(.6,.8),1), round(strngth_mpa*amount(.93,1.3),1), 'Y' FROM n JOIN fct_load ON load_id=i*2 JOIN dim_mix USING (mix_id);
UPDATE fct_cube SET pass_ind='N' WHERE day28_mpa<(SELECT strngth_mpa FROM fct_load l JOIN dim_mix USING (mix_id) WHERE l.load_id=fct_cube.load_id);
