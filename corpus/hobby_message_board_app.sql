-- A discussion site: boards, threads, replies, votes, follows and private messages.
CREATE TABLE board (id INTEGER PRIMARY KEY, name TEXT, moderator_id INTEGER REFERENCES account(id), is_private INTEGER);
INSERT INTO board SELECT i, nth(i,'Woodwork','Baking','Radio','Cycling','Sewing','Chess','Pottery','Archive'), i, i%3=0 FROM n LIMIT 8;
CREATE TABLE account (id INTEGER PRIMARY KEY, nickname TEXT, plan TEXT, country TEXT, karma INTEGER, registered_at DATETIME, last_login_at DATETIME, home_board_id INTEGER REFERENCES board(id));
INSERT INTO account SELECT i, nth(i,'wren','moss','flint','sable','tansy')||i, pick('free','free','premium'), pick('Canada','Brazil','Kenya','Norway'), whole(0,900), moment('2019-01-01','2021-01-01'), moment('2022-01-01','2023-12-31'), (i*3)%7+1 FROM n LIMIT 45;
CREATE TABLE thread (id INTEGER PRIMARY KEY, board_id INTEGER REFERENCES board(id), author_id INTEGER REFERENCES account(id), subject TEXT, view_count INTEGER, is_pinned INTEGER, created_at DATETIME, closed_at DATETIME);
INSERT INTO thread SELECT i, whole(1,7), whole(1,32), pick('Help with ','Ideas for ','Review of ')||pick('my first kit','a winter project','cheap tools')||' '||i, whole(10,3000), chance(0.2), moment('2021-01-01','2023-10-01'), NULL FROM n LIMIT 120;
UPDATE thread SET closed_at=datetime(created_at,'+'||whole(1,150)||' days') WHERE chance(0.6);
CREATE TABLE reply (id INTEGER PRIMARY KEY, thread_id INTEGER REFERENCES thread(id), author_id INTEGER REFERENCES account(id), word_count INTEGER, posted_at DATETIME);
INSERT INTO reply SELECT i, whole(1,110), whole(4,41), whole(3,400), NULL FROM n LIMIT 380;
UPDATE reply SET posted_at=(SELECT datetime(created_at,'+'||(1+reply.id*37%2000)||' hours') FROM thread t WHERE t.id=reply.thread_id);
CREATE TABLE vote (reply_id INTEGER REFERENCES reply(id), voter_id INTEGER REFERENCES account(id), direction TEXT);
INSERT INTO vote SELECT whole(1,300), whole(1,40), pick('up','up','up','down') FROM n LIMIT 400;
CREATE TABLE follow (follower_id INTEGER REFERENCES account(id), followee_id INTEGER REFERENCES account(id));
INSERT INTO follow SELECT DISTINCT whole(1,40), whole(1,24) FROM n LIMIT 220;
DELETE FROM follow WHERE follower_id=followee_id;
CREATE TABLE direct_message (id INTEGER PRIMARY KEY, sender_id INTEGER REFERENCES account(id), recipient_id INTEGER REFERENCES account(id), sent_at DATETIME, read_at DATETIME);
INSERT INTO direct_message SELECT i, whole(1,30), whole(1,42), moment('2021-01-01','2023-12-01'), NULL FROM n LIMIT 260;
UPDATE direct_message SET read_at=datetime(sent_at,'+'||whole(1,90)||' hours') WHERE chance(0.75);
