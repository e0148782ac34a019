-- A wind operator's farms, turbines, daily output and alarms.
CREATE TABLE farms (id INTEGER PRIMARY KEY, name TEXT, country TEXT, offshore INTEGER, price_per_mwh REAL, site_manager TEXT);
INSERT INTO farms VALUES (1,'Skagen Bank','Denmark',1,92,'Mette Ravn'),(2,'Whinny Moor','Scotland',0,61,'Alec Drummond'),(3,'Sierra Alta','Spain',0,54,'Pilar Nieto'),(4,'Borkum Reach','Germany',1,104,'Jens Harms'),(5,'Carrick Hill','Scotland',0,66,'Alec Drummond');
CREATE TABLE turbines (id INTEGER PRIMARY KEY, farm_id INTEGER REFERENCES farms(id), tag TEXT, make TEXT, rated_mw REAL, hub_height_m INTEGER, rotor_diameter_m INTEGER, commissioned TEXT);
INSERT INTO turbines SELECT i, 1+i%4, 'T'||(100+i), pick('Vestas','Siemens Gamesa','Nordex','Enercon'), pick(2.3,3.6,4.2,6,8), whole(78,150), whole(82,170), day('2011-01-01','2023-06-01') FROM n LIMIT 28;
CREATE TABLE daily_output (turbine_id INTEGER REFERENCES turbines(id), day TEXT, produced_mwh REAL, forecast_mwh REAL, curtailed_mwh REAL, wind_speed_ms REAL, available_hours REAL, PRIMARY KEY (turbine_id, day));
INSERT INTO daily_output SELECT whole(1,27), date('2023-10-23',i||' days'), pick(0,amount(2,60),amount(10,120),amount(10,120),amount(20,90)), amount(8,100), pick(0,0,0,amount(1,22)), amount(2,19), pick(24,24,24,amount(3,23)) FROM n LIMIT 600;
UPDATE daily_output SET produced_mwh=47.3 WHERE day='2025-06-14';
CREATE TABLE alarms (id INTEGER PRIMARY KEY, turbine_id INTEGER REFERENCES turbines(id), component TEXT, level TEXT, raised_at TEXT, cleared_at TEXT, remote_reset INTEGER);
INSERT INTO alarms SELECT i, whole(1,24), pick('gearbox','pitch system','pitch system','yaw drive','converter','blade'), pick('warning','warning','stop','emergency'), moment('2024-01-01','2025-06-10'), NULL, chance(0.55) FROM n LIMIT 220;
UPDATE alarms SET cleared_at=datetime(raised_at,whole(5,4000)||' minutes') WHERE id%18;
