-- A catalogue of social dances, their figures, and the evenings at which they were called.
CREATE TABLE dances (id INTEGER PRIMARY KEY, name TEXT, formation TEXT, rhythm TEXT, couples INTEGER, bars INTEGER, difficulty INTEGER, devised_year INTEGER);
INSERT INTO dances SELECT i, nth(i,'Merry','Flying','Highland','Tipsy','Midnight')||' '||nth(i,'Miller','Willow','Sailor','Thistle','Piper','Drover'), pick('circle','square','longways'), pick('reel','jig','waltz'), whole(2,8), pick(16,32,48), whole(1,5), pick(NULL,whole(1800,2015),whole(1800,2015)) FROM n LIMIT 30;
CREATE TABLE figures (id INTEGER PRIMARY KEY, name TEXT, beats INTEGER);
INSERT INTO figures SELECT i, nth(i,'swing','promenade','star','chain','basket','arch','poussette'), pick(4,8,16) FROM n LIMIT 7;
CREATE TABLE dance_figures (dance_id INTEGER REFERENCES dances(id), figure_id INTEGER REFERENCES figures(id), repeats INTEGER, PRIMARY KEY(dance_id,figure_id));
INSERT OR IGNORE INTO dance_figures SELECT (i-1)%30+1, whole(1,6), whole(1,4) FROM n LIMIT 110;
CREATE TABLE callers (id INTEGER PRIMARY KEY, name TEXT, hometown TEXT, fee INTEGER);
INSERT INTO callers SELECT i, CASE i WHEN 1 THEN 'Morag Bain' ELSE person() END, nth(i,'Oban','Perth','Ayr'), whole(5,20)*10 FROM n LIMIT 8;
CREATE TABLE evenings (id INTEGER PRIMARY KEY, caller_id INTEGER REFERENCES callers(id), hall TEXT, held_on DATE, tickets_sold INTEGER, turnout INTEGER, takings INTEGER, live_band INTEGER);
INSERT INTO evenings SELECT i, (i*i+i/2)%7+1, pick('Drill Hall','Corn Barn','Assembly Rooms'), day('2024-01-01','2025-06-14'), whole(60,160), whole(40,140), whole(400,2000), chance(0.7) FROM n LIMIT 40;
CREATE TABLE evening_dances (evening_id INTEGER REFERENCES evenings(id), dance_id INTEGER REFERENCES dances(id), dancers_up INTEGER, PRIMARY KEY(evening_id,dance_id));
INSERT OR IGNORE INTO evening_dances SELECT whole(1,40), whole(1,27), whole(8,40) FROM n LIMIT 200;
