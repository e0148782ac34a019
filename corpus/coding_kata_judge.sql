-- A site of programming puzzles with an automatic judge.
CREATE TABLE coders (id INTEGER PRIMARY KEY, handle TEXT, school TEXT, country TEXT, rating INTEGER, peak_rating INTEGER, streak_days INTEGER);
INSERT INTO coders SELECT i, CASE i WHEN 1 THEN 'bitflip' ELSE lower(last_name())||i END, pick('Lakeside Tech','Orion College','Marlow Institute',NULL), pick('Poland','Iran','Peru','Vietnam'), whole(800,2500), 0, pick(0,whole(1,200),whole(1,30)) FROM n LIMIT 28;
UPDATE coders SET peak_rating=rating+pick(0,whole(10,400));
CREATE TABLE problems (id INTEGER PRIMARY KEY, title TEXT, author_id INTEGER REFERENCES coders(id), difficulty TEXT, points INTEGER, time_limit_ms INTEGER, memory_limit_mb INTEGER, has_editorial INTEGER);
INSERT INTO problems SELECT i, nth(i,'Broken','Magic','Lazy','Twin','Endless')||' '||nth(i,'Stairs','Coins','Maze','Queens','Bridges','Brackets'), whole(1,8), pick('easy','medium','hard'), whole(1,10)*50, pick(1000,2000), pick(128,256), chance(0.6) FROM n LIMIT 30;
CREATE TABLE techniques (id INTEGER PRIMARY KEY, name TEXT);
INSERT INTO techniques SELECT i, nth(i,'greedy','graphs','sorting','geometry','recursion','hashing') FROM n LIMIT 6;
CREATE TABLE problem_techniques (problem_id INTEGER REFERENCES problems(id), technique_id INTEGER REFERENCES techniques(id), PRIMARY KEY(problem_id,technique_id));
INSERT OR IGNORE INTO problem_techniques SELECT (i-1)%29+1, whole(1,5) FROM n LIMIT 72;
CREATE TABLE submissions (id INTEGER PRIMARY KEY, coder_id INTEGER REFERENCES coders(id), problem_id INTEGER REFERENCES problems(id), language TEXT, verdict TEXT, runtime_ms INTEGER, memory_mb INTEGER, code_lines INTEGER, submitted_at DATETIME);
INSERT INTO submissions SELECT i, whole(1,25), whole(1,27), pick('Python','Java','Go','Haskell'), pick('accepted','accepted','wrong','timeout','crashed'), whole(5,2400), whole(2,280), whole(8,220), moment('2024-10-01','2025-06-15') FROM n LIMIT 200;
CREATE TABLE contests (id INTEGER PRIMARY KEY, name TEXT, held_on DATE, duration_min INTEGER, is_rated INTEGER);
INSERT INTO contests SELECT i, nth(i,'Autumn Open','Winter Cup','New Year Dash','Spring Sprint','Rookie Round','Summer Final'), date('2024-09-01','+'||(i*45)||' days'), pick(90,120,180), i%3>0 FROM n LIMIT 6;
CREATE TABLE contest_entries (contest_id INTEGER REFERENCES contests(id), coder_id INTEGER REFERENCES coders(id), score INTEGER, penalty INTEGER, rating_change INTEGER, PRIMARY KEY(contest_id,coder_id));
INSERT OR IGNORE INTO contest_entries SELECT whole(1,6), whole(1,24), whole(0,30)*50, whole(0,200), whole(-90,120) FROM n LIMIT 110;
