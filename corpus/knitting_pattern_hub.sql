-- A site where knitters log projects made from designers' patterns.
CREATE TABLE designers (id INTEGER PRIMARY KEY, name TEXT, country TEXT, is_verified INTEGER);
INSERT INTO designers SELECT i, person(), nth(i,'Norway','Iceland','Canada','Japan','Norway'), chance(0.6) FROM n LIMIT 14;
CREATE TABLE patterns (id INTEGER PRIMARY KEY, title TEXT, designer_id INTEGER REFERENCES designers(id), garment TEXT, difficulty INTEGER, price REAL, page_count INTEGER, published_on DATE);
INSERT INTO patterns SELECT i, nth(i,'Fjord','Bramble','Harbour','Moss','Ember','Thistle','Dune')||' '||nth(i,'Walk','Morning','Ridge','Song','Light','Path'), whole(1,12), pick('sweater','hat','socks','shawl'), whole(1,5), pick(0,4.5,6,8,12), whole(2,24), day('2020-01-01','2025-06-01') FROM n LIMIT 42;
CREATE TABLE yarns (id INTEGER PRIMARY KEY, name TEXT, brand TEXT, fiber TEXT, meters INTEGER, grams INTEGER, discontinued INTEGER);
INSERT INTO yarns SELECT i, nth(i,'Cloud','Rustic','Tweed','Silky')||' '||nth(i,'Lace','Sock','Aran','Chunky','Sport'), pick('Hillside','Lanara','Purlby'), nth(i,'wool','alpaca','cotton'), whole(80,420), pick(50,100), chance(0.25) FROM n LIMIT 20;
CREATE TABLE pattern_yarns (pattern_id INTEGER REFERENCES patterns(id), yarn_id INTEGER REFERENCES yarns(id), skeins INTEGER, PRIMARY KEY (pattern_id, yarn_id));
INSERT OR IGNORE INTO pattern_yarns SELECT whole(1,42), whole(1,18), whole(1,9) FROM n LIMIT 120;
CREATE TABLE users (id INTEGER PRIMARY KEY, username TEXT, city TEXT, joined_on DATE);
INSERT INTO users SELECT i, lower(first_name())||i, pick('Oslo','Leeds','Halifax','Perth'), day('2020-01-01','2025-05-01') FROM n LIMIT 35;
CREATE TABLE projects (id INTEGER PRIMARY KEY, user_id INTEGER REFERENCES users(id), pattern_id INTEGER REFERENCES patterns(id), started_on DATE, finished_on DATE, rating INTEGER, is_gift INTEGER);
INSERT INTO projects SELECT i, whole(1,32), whole(1,38), day('2023-06-01','2025-05-30'), NULL, pick(NULL,2,3,4,5,5), chance(0.3) FROM n LIMIT 190;
UPDATE projects SET finished_on=date(started_on,'+'||whole(3,60)||' days') WHERE id%4>0 AND started_on<'2025-04-10';
