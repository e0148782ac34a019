-- An online guidebook of crags and routes, with climbers' ticks and wish lists.
CREATE TABLE crags (crag_id INTEGER PRIMARY KEY, crag_name TEXT, region TEXT, rock_type TEXT, altitude_m INTEGER, approach_min INTEGER);
INSERT INTO crags SELECT i, nth(i,'Raven Wall','Goat Buttress','Sun Slab','Black Gully','Echo Cove','High Tor','Fox Quarry','Gull Point','Mossy Edge'), nth(i,'Highlands','Coast','Dales','Coast'), nth(i,'granite','limestone','sandstone'), whole(10,1100), whole(2,70) FROM n LIMIT 9;
CREATE TABLE climbers (climber_id INTEGER PRIMARY KEY, name TEXT, club TEXT, height_cm INTEGER, started_year INTEGER);
INSERT INTO climbers SELECT i, CASE i WHEN 1 THEN 'Tess Arden' ELSE person() END, pick('Alpina','Crux','Summit',NULL), whole(152,196), whole(1995,2024) FROM n LIMIT 25;
CREATE TABLE routes (route_id INTEGER PRIMARY KEY, route_name TEXT, crag_id INTEGER REFERENCES crags(crag_id), discipline TEXT, grade INTEGER, length_m INTEGER, pitches INTEGER, bolts INTEGER);
INSERT INTO routes SELECT i, nth(i,'Crimson','Lost','Flying','Crooked','Thin','Angry','Lunar')||' '||nth(i,'Crack','Arete','Corner','Groove','Roof','Pillar'), whole(1,8), pick('sport','trad','mixed'), whole(10,30), whole(8,120), pick(1,1,2,3), pick(0,whole(3,16),whole(3,16)) FROM n LIMIT 42;
CREATE TABLE ascents (ascent_id INTEGER PRIMARY KEY, climber_id INTEGER REFERENCES climbers(climber_id), route_id INTEGER REFERENCES routes(route_id), climbed_on DATE, style TEXT, attempts INTEGER, falls INTEGER);
INSERT INTO ascents SELECT i, (i*i+i/2)%22+1, whole(1,38), day('2023-03-01','2025-06-14'), pick('onsight','redpoint','toprope'), whole(1,7), pick(0,0,1,2,5) FROM n LIMIT 200;
CREATE TABLE features (feature_id INTEGER PRIMARY KEY, label TEXT);
INSERT INTO features SELECT i, nth(i,'overhang','slab','crimpy','exposed','loose','pumpy') FROM n LIMIT 6;
CREATE TABLE route_features (route_id INTEGER REFERENCES routes(route_id), feature_id INTEGER REFERENCES features(feature_id), PRIMARY KEY(route_id,feature_id));
INSERT OR IGNORE INTO route_features SELECT whole(1,40), whole(1,6) FROM n LIMIT 100;
CREATE TABLE wishlist (climber_id INTEGER REFERENCES climbers(climber_id), route_id INTEGER REFERENCES routes(route_id), added_on DATE, PRIMARY KEY(climber_id,route_id));
INSERT OR IGNORE INTO wishlist SELECT (i-1)%20+1, whole(1,42), day('2024-01-01','2025-06-14') FROM n LIMIT 90;
