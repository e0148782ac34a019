-- An app in which stargazers log the invented objects seen through their telescopes.
CREATE TABLE constellations (constellation_id INTEGER PRIMARY KEY, constellation_name TEXT, best_season TEXT);
INSERT INTO constellations SELECT i, nth(i,'Orion','Cygnus','Leo','Perseus','Lyra','Taurus','Draco'), nth(i,'winter','summer','spring','autumn') FROM n LIMIT 7;
CREATE TABLE sky_objects (object_id INTEGER PRIMARY KEY, nickname TEXT, constellation_id INTEGER REFERENCES constellations(constellation_id), object_type TEXT, magnitude REAL, distance_ly INTEGER, size_arcmin INTEGER);
INSERT INTO sky_objects SELECT i, nth(i,'Little','Blue','Ghost','Twin','Silver','Broken','Great')||' '||nth(i,'Moth','Anchor','Wheel','Feather','Lantern'), whole(1,6), pick('galaxy','nebula','cluster'), round(amount(3,13),1), whole(400,900000), whole(1,120) FROM n LIMIT 35;
CREATE TABLE observers (observer_id INTEGER PRIMARY KEY, observer_name TEXT, society TEXT, member_since INTEGER);
INSERT INTO observers SELECT i, CASE i WHEN 1 THEN 'Vera Holm' ELSE person() END, pick('Northern Stars','Dark Sky Club',NULL), whole(2000,2023) FROM n LIMIT 18;
CREATE TABLE telescopes (telescope_id INTEGER PRIMARY KEY, owner_id INTEGER REFERENCES observers(observer_id), model TEXT, design TEXT, aperture_mm INTEGER, focal_length_mm INTEGER, motorized INTEGER);
INSERT INTO telescopes SELECT i, CASE i WHEN 1 THEN 1 ELSE whole(1,13) END, nth(i,'Skyline','Nova','Zenith','Photon','Vista')||' '||nth(i,'Scout','Pro','Max','Lite'), pick('reflector','refractor','compound'), pick(80,130,200,300), pick(600,900,1200,2000), chance(0.5) FROM n LIMIT 20;
CREATE TABLE observations (observation_id INTEGER PRIMARY KEY, observer_id INTEGER REFERENCES observers(observer_id), object_id INTEGER REFERENCES sky_objects(object_id), telescope_id INTEGER REFERENCES telescopes(telescope_id), observed_on DATE, site TEXT, minutes INTEGER, clarity INTEGER, photographed INTEGER);
INSERT INTO observations SELECT i, whole(1,16), whole(1,31), whole(1,18), day('2024-01-01','2025-06-14'), pick('Backyard','High Moor','Reservoir'), whole(5,120), whole(1,5), chance(0.35) FROM n LIMIT 200;
CREATE TABLE challenges (challenge_id INTEGER PRIMARY KEY, challenge_name TEXT, level TEXT);
INSERT INTO challenges SELECT i, nth(i,'First Light','Faint Fuzzies','Urban Twenty','Deep Field','Marathon'), nth(i,'beginner','advanced') FROM n LIMIT 5;
CREATE TABLE challenge_objects (challenge_id INTEGER REFERENCES challenges(challenge_id), object_id INTEGER REFERENCES sky_objects(object_id), points INTEGER, PRIMARY KEY(challenge_id,object_id));
INSERT OR IGNORE INTO challenge_objects SELECT whole(1,5), whole(1,33), whole(1,10) FROM n LIMIT 80;
