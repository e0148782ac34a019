-- A chat application's people, channels, messages and reactions.
CREATE TABLE person (personid INTEGER PRIMARY KEY, handle TEXT, realname TEXT, department TEXT, timezone TEXT, isbot INTEGER, lastseen DATE);
INSERT INTO person SELECT i, CASE i WHEN 1 THEN 'mkeller' ELSE lower(last_name())||i END, person(), pick('Sales','Legal','Engineering','Finance'), pick('CET','EST','JST'), i%9=0, day('2024-10-01','2025-06-15') FROM n LIMIT 30;
CREATE TABLE channel (channelid INTEGER PRIMARY KEY, channelname TEXT, creatorid INTEGER REFERENCES person(personid), visibility TEXT, archived INTEGER, createdon DATE, topic TEXT);
INSERT INTO channel SELECT i, nth(i,'general','random','releases','hiring','outages','lunch','proj-atlas','proj-nova','pets','offsite'), whole(1,6), nth(i,'public','public','private'), i%5=0, day('2022-01-01','2024-12-01'), pick(NULL,'Be kind','Updates only') FROM n LIMIT 10;
CREATE TABLE membership (channelid INTEGER REFERENCES channel(channelid), personid INTEGER REFERENCES person(personid), joinedon DATE, muted INTEGER, unreadcount INTEGER, PRIMARY KEY(channelid,personid));
INSERT OR IGNORE INTO membership SELECT whole(1,10), (i-1)%28+1, day('2024-01-01','2025-06-01'), chance(0.25), pick(0,whole(1,120)) FROM n LIMIT 150;
CREATE TABLE message (messageid INTEGER PRIMARY KEY, channelid INTEGER REFERENCES channel(channelid), senderid INTEGER REFERENCES person(personid), sentat DATETIME, editedat DATETIME, charcount INTEGER, replycount INTEGER, pinned INTEGER);
INSERT INTO message SELECT i, whole(1,9), whole(1,24), moment('2025-01-01','2025-06-15'), NULL, whole(3,900), pick(0,0,1,4,whole(2,30)), chance(0.1) FROM n LIMIT 200;
UPDATE message SET editedat=datetime(sentat,'+'||whole(1,90)||' minutes') WHERE messageid%6=0;
CREATE TABLE reaction (messageid INTEGER REFERENCES message(messageid), personid INTEGER REFERENCES person(personid), emoji TEXT, PRIMARY KEY(messageid,personid,emoji));
INSERT OR IGNORE INTO reaction SELECT whole(1,90), whole(1,27), pick('thumbsup','thumbsup','heart','rocket','eyes') FROM n LIMIT 200;
CREATE TABLE attachment (attachmentid INTEGER PRIMARY KEY, messageid INTEGER REFERENCES message(messageid), filename TEXT, filetype TEXT, sizekb INTEGER);
INSERT INTO attachment SELECT i, whole(1,200), pick('budget','screenshot','notes','contract')||'_'||i, pick('pdf','png','zip'), whole(10,9000) FROM n LIMIT 60;
