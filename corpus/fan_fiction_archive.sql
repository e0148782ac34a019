-- An archive of amateur stories, with fandoms, chapters and bookmarks.
CREATE TABLE members (member_id INTEGER PRIMARY KEY, pen_name TEXT, country TEXT, age INTEGER, registered_at DATE);
INSERT INTO members SELECT i, first_name()||nth(i,'Quill','Ink','Fox')||i, pick('Brazil','Ireland','India','Poland'), whole(18,66), day('2019-01-01','2025-05-01') FROM n LIMIT 36;
CREATE TABLE stories (story_id INTEGER PRIMARY KEY, title TEXT, author_id INTEGER REFERENCES members(member_id), genre TEXT, language TEXT, hits INTEGER, likes INTEGER, is_complete INTEGER, posted_on DATE, updated_on DATE);
INSERT INTO stories SELECT i, nth(i,'Paper','Winter','Broken','Golden','Silent','Last','Hollow')||' '||nth(i,'Crowns','Letters','Orbit','Tides','Promise','Garden','Roads','Echo'), whole(1,22), pick('Romance','Mystery','Comedy','Horror'), pick('English','English','Spanish','French'), whole(400,9000), whole(0,390), chance(0.55), day('2022-01-01','2025-02-01'), NULL FROM n LIMIT 56;
UPDATE stories SET updated_on=date(posted_on,'+'||whole(0,130)||' days');
CREATE TABLE fandoms (fandom_id INTEGER PRIMARY KEY, fandom_name TEXT, medium TEXT);
INSERT INTO fandoms SELECT i, nth(i,'Starfall','Iron Court','Moth Academy','Deep Harbor','Clockwork Nine','Red Prairie','Glass Isles','Owl Street'), nth(i,'Anime','Book','Game') FROM n LIMIT 8;
CREATE TABLE story_fandoms (story_id INTEGER REFERENCES stories(story_id), fandom_id INTEGER REFERENCES fandoms(fandom_id), PRIMARY KEY(story_id,fandom_id));
INSERT OR IGNORE INTO story_fandoms SELECT whole(1,56), whole(1,7) FROM n LIMIT 110;
CREATE TABLE chapters (chapter_id INTEGER PRIMARY KEY, story_id INTEGER REFERENCES stories(story_id), position INTEGER, word_count INTEGER, comment_count INTEGER);
INSERT INTO chapters SELECT i, (i-1)%56+1, (i-1)/56+1, whole(500,9000), whole(0,40) FROM n WHERE (i-1)/56<=((i-1)%56)%6 LIMIT 190;
CREATE TABLE bookmarks (member_id INTEGER REFERENCES members(member_id), story_id INTEGER REFERENCES stories(story_id), saved_on DATE, is_private INTEGER, PRIMARY KEY(member_id,story_id));
INSERT OR IGNORE INTO bookmarks SELECT whole(3,34), whole(1,50), day('2024-06-01','2025-06-14'), chance(0.3) FROM n LIMIT 190;
