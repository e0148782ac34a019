-- A site of user-made game mods, the games they suit and curated collections.
CREATE TABLE games (id INTEGER PRIMARY KEY, title TEXT, studio TEXT, release_year INTEGER);
INSERT INTO games SELECT i, nth(i,'Ironvale','Star Hauler','Tiny Farm','Deep Colony','Rally Dust','Kingsmoor'), nth(i,'Redpine','Oddfish','Monolithe'), whole(2012,2024) FROM n LIMIT 6;
CREATE TABLE modders (id INTEGER PRIMARY KEY, alias TEXT, country TEXT, accepts_donations INTEGER, joined_on DATE);
INSERT INTO modders SELECT i, CASE i WHEN 1 THEN 'hexwright' ELSE lower(last_name())||i END, pick('Finland','Turkey','Mexico'), chance(0.5), day('2016-01-01','2023-01-01') FROM n LIMIT 24;
CREATE TABLE mods (id INTEGER PRIMARY KEY, name TEXT, game_id INTEGER REFERENCES games(id), category TEXT, size_mb INTEGER, downloads INTEGER, endorsements INTEGER, created_on DATE, updated_on DATE, is_abandoned INTEGER);
INSERT INTO mods SELECT i, nth(i,'Better','Realistic','Unlimited','Quick','Cozy','Brutal','Classic')||' '||nth(i,'Weather','Maps','Lighting','Trading','Sounds','Horses','Menus','Roads'), whole(1,5), pick('graphics','gameplay','interface'), whole(1,2400), whole(1000,400000), whole(0,1000), day('2021-01-01','2023-12-01'), day('2024-01-01','2025-06-14'), chance(0.2) FROM n LIMIT 56;
CREATE TABLE mod_authors (mod_id INTEGER REFERENCES mods(id), modder_id INTEGER REFERENCES modders(id), contribution TEXT, PRIMARY KEY(mod_id,modder_id));
INSERT OR IGNORE INTO mod_authors SELECT CASE WHEN i<=56 THEN i ELSE whole(1,56) END, CASE i WHEN 1 THEN 1 ELSE whole(1,21) END, pick('code','art','audio') FROM n LIMIT 120;
CREATE TABLE collections (id INTEGER PRIMARY KEY, title TEXT, curator_id INTEGER REFERENCES modders(id), followers INTEGER);
INSERT INTO collections SELECT i, nth(i,'Essentials','Hardcore','Eye Candy','Low Spec','Starter Kit','Chaos','Immersion','Speedrun'), whole(1,24), whole(5,9000) FROM n LIMIT 8;
CREATE TABLE collection_mods (collection_id INTEGER REFERENCES collections(id), mod_id INTEGER REFERENCES mods(id), load_order INTEGER, is_required INTEGER, PRIMARY KEY(collection_id,mod_id));
INSERT OR IGNORE INTO collection_mods SELECT (i-1)%8+1, CASE WHEN i<3 THEN 1 ELSE whole(1,48) END, (i-1)/8+1, chance(0.6) FROM n LIMIT 110;
CREATE TABLE bug_reports (id INTEGER PRIMARY KEY, mod_id INTEGER REFERENCES mods(id), severity TEXT, reported_on DATE, fixed_on DATE);
INSERT INTO bug_reports SELECT i, whole(1,44), pick('crash','glitch','typo'), day('2024-06-01','2025-05-01'), NULL FROM n LIMIT 150;
UPDATE bug_reports SET fixed_on=date(reported_on,'+'||whole(1,44)||' days') WHERE id%3>0;
