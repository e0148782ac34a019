-- Daily weather observations and warnings for a few stations, with meteorologists' short names.
CREATE TABLE stn (stn_cd TEXT PRIMARY KEY, stn_name TEXT, province TEXT, elev_m INTEGER, lat REAL, coastal INTEGER, opened_yr INTEGER);
INSERT INTO stn VALUES ('KVA','Kvale Airport','Westland',35,60.3,1,1956),('SKR','Skarv Lighthouse','Westland',12,61.1,1,1868),('HOG','Hogfjell Summit','Upland',1410,61.7,0,1932),('LIA','Lia Farm','Upland',420,60.9,0,1974),('OST','Ostby Observatory','Eastmark',94,59.9,0,1837),('TAN','Tangen Harbour','Eastmark',6,59.1,1,1990),('MYR','Myr Forest','Upland',610,62.4,0,2025);
CREATE TABLE obs (stn_cd TEXT REFERENCES stn(stn_cd), obs_date TEXT, tmax_c REAL, tmin_c REAL, precip_mm REAL, snow_cm INTEGER, wind_avg_kmh INTEGER, gust_kmh INTEGER, sun_hrs REAL, humidity_pct INTEGER, PRIMARY KEY (stn_cd, obs_date));
INSERT INTO obs SELECT stn_cd, date('2022-12-31','+'||(i*9-whole(0,1))||' days'), round(13-13*cos(i*0.155-0.3)-elev_m/200.0+amount(-4,7),1), NULL, pick(0,0,amount(0.2,9),amount(1,48)), 0, whole(3,48), NULL, CASE WHEN chance(0.93) THEN pick(0,amount(0.5,7),amount(2,14)) END, whole(38,100) FROM stn, n WHERE i<=99 AND stn_cd<>'MYR';
UPDATE obs SET tmin_c=round(tmax_c-amount(3,12),1), gust_kmh=wind_avg_kmh+whole(8,75), snow_cm=CASE WHEN tmax_c<2 THEN whole(0,35) ELSE 0 END;
CREATE TABLE wrn (wrn_id INTEGER PRIMARY KEY, stn_cd TEXT REFERENCES stn(stn_cd), hazard TEXT, level TEXT, start_ts TEXT, end_ts TEXT);
INSERT INTO wrn SELECT i, pick('KVA','SKR','SKR','HOG','HOG','TAN','OST'), pick('wind','wind','flood','ice','heat'), pick('yellow','yellow','yellow','amber','red'), moment('2023-01-01','2025-06-10'), NULL FROM n LIMIT 90;
UPDATE wrn SET end_ts=datetime(start_ts,'+'||whole(3,72)||' hours');
