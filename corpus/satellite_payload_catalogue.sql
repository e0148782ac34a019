-- A catalogue of invented satellites, their instruments and passes over ground stations.
CREATE TABLE operator (operator_id INTEGER PRIMARY KEY, operator_name TEXT, country TEXT, is_commercial INTEGER);
INSERT INTO operator SELECT i, nth(i,'Orbitel','Skyharvest','Polar Institute','Meridia','Lumenar','Astrova'), nth(i,'Norway','Chile','India'), i%3>0 FROM n LIMIT 6;
CREATE TABLE launch (launch_id INTEGER PRIMARY KEY, rocket TEXT, spaceport TEXT, launch_date DATE, cost_millions REAL, capacity_kg INTEGER);
INSERT INTO launch SELECT i, pick('Kestrel','Tern','Albatross'), pick('Cape Lorn','Isla Verde','Northpad'), day('2015-01-01','2024-12-01'), whole(8,120), whole(4,14)*1000 FROM n LIMIT 14;
CREATE TABLE satellite (satellite_id INTEGER PRIMARY KEY, satellite_name TEXT, operator_id INTEGER REFERENCES operator(operator_id), launch_id INTEGER REFERENCES launch(launch_id), mission TEXT, mass_kg INTEGER, power_w INTEGER, perigee_km INTEGER, apogee_km INTEGER, design_life_years INTEGER, retired_on DATE);
INSERT INTO satellite SELECT i, nth(i,'Vega','Lyra','Mira','Altair','Rigel','Deneb','Spica')||' '||nth(i,'Alpha','Beta','Gamma','Delta','Sigma','Omega'), whole(1,5), whole(1,13), pick('weather','imaging','navigation','research'), whole(12,1800), whole(40,5000), whole(380,700), whole(700,1500), whole(2,15), CASE WHEN i%6=0 THEN day('2025-01-01','2025-06-01') END FROM n LIMIT 42;
CREATE TABLE instrument (instrument_id INTEGER PRIMARY KEY, instrument_name TEXT, builder TEXT, power_draw_w INTEGER);
INSERT INTO instrument SELECT i, nth(i,'radar','radiometer','magnetometer','camera','lidar','spectrometer','coronagraph'), nth(i,'Optiq','Sensara','Kelvin Labs'), whole(10,600) FROM n LIMIT 7;
CREATE TABLE satellite_instrument (satellite_id INTEGER REFERENCES satellite(satellite_id), instrument_id INTEGER REFERENCES instrument(instrument_id), is_working INTEGER, PRIMARY KEY(satellite_id,instrument_id));
INSERT OR IGNORE INTO satellite_instrument SELECT (i-1)%39+1, whole(1,6), chance(0.85) FROM n LIMIT 115;
CREATE TABLE ground_station (station_id INTEGER PRIMARY KEY, station_name TEXT, country TEXT, dish_m REAL);
INSERT INTO ground_station SELECT i, nth(i,'Tundra Point','Red Mesa','Cape Wren','High Plain','Coral Bay','Fell End'), nth(i,'Norway','Chile','Australia'), pick(3.7,7.3,13) FROM n LIMIT 6;
CREATE TABLE contact (contact_id INTEGER PRIMARY KEY, satellite_id INTEGER REFERENCES satellite(satellite_id), station_id INTEGER REFERENCES ground_station(station_id), started_at DATETIME, duration_s INTEGER, downlink_mb INTEGER, uplink_mb INTEGER, dropped INTEGER);
INSERT INTO contact SELECT i, whole(1,37), whole(1,5), moment('2025-02-01','2025-06-15'), whole(90,840), whole(0,9000), whole(0,60), chance(0.12) FROM n LIMIT 200;
