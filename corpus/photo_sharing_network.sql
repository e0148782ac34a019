-- A social network for photographs: accounts, follows, posts, likes, comments and messages.
CREATE TABLE account (acctId INTEGER PRIMARY KEY, handle TEXT, country TEXT, createdAt DATE, isVerified INTEGER, isPrivate INTEGER);
INSERT INTO account SELECT i, CASE i WHEN 1 THEN 'lunalens' WHEN 2 THEN 'trailmix' WHEN 3 THEN 'chefmo' ELSE lower(first_name())||'_'||i END, pick('Brazil','India','Spain','Kenya','Canada'), day('2020-01-01','2023-12-31'), chance(0.2), chance(0.25) FROM n LIMIT 60;
CREATE TABLE follow (followerId INTEGER REFERENCES account(acctId), followedId INTEGER REFERENCES account(acctId), since DATE, PRIMARY KEY (followerId, followedId));
INSERT OR IGNORE INTO follow SELECT whole(1,56), pick(whole(1,5),whole(1,52),whole(1,52)), day('2024-01-01','2025-06-15') FROM n LIMIT 450;
DELETE FROM follow WHERE followerId=followedId;
CREATE TABLE post (postId INTEGER PRIMARY KEY, authorId INTEGER REFERENCES account(acctId), postedAt DATETIME, mediaType TEXT, caption TEXT, filterName TEXT, impressions INTEGER, shares INTEGER, isSponsored INTEGER);
INSERT INTO post SELECT i, pick(whole(1,3),whole(1,48),whole(1,48)), moment('2024-01-01','2025-06-10'), pick('photo','photo','video','carousel'), pick('Golden hour #sunset','Sunday bake #food','Summit at last #hiking','Street market #food #travel','Off we go #travel',NULL), pick(NULL,'Sepia','Noir','Vivid'), whole(50,20000), whole(0,160), chance(0.12) FROM n LIMIT 240;
CREATE TABLE postLike (postId INTEGER REFERENCES post(postId), acctId INTEGER REFERENCES account(acctId), PRIMARY KEY (postId, acctId));
INSERT OR IGNORE INTO postLike SELECT pick(whole(1,20),whole(1,230),whole(1,230)), whole(1,57) FROM n LIMIT 800;
CREATE TABLE comment (commentId INTEGER PRIMARY KEY, postId INTEGER REFERENCES post(postId), commenterId INTEGER REFERENCES account(acctId), writtenAt DATETIME, body TEXT, reported INTEGER);
INSERT INTO comment SELECT i, whole(1,200), whole(1,50), NULL, pick('Stunning!','Where is this?','Love it','Buy followers here','Recipe please'), chance(0.1) FROM n LIMIT 350;
UPDATE comment SET writtenAt=(SELECT datetime(postedAt,'+'||whole(1,4000)||' minutes') FROM post p WHERE p.postId=comment.postId);
CREATE TABLE directMessage (msgId INTEGER PRIMARY KEY, senderId INTEGER REFERENCES account(acctId), recipientId INTEGER REFERENCES account(acctId), sentAt DATETIME, readAt DATETIME);
INSERT INTO directMessage SELECT i, whole(1,20), whole(1,20), moment('2025-01-01','2025-06-14'), NULL FROM n LIMIT 280;
DELETE FROM directMessage WHERE senderId=recipientId;
UPDATE directMessage SET readAt=datetime(sentAt,'+'||whole(1,900)||' minutes') WHERE chance(0.8);
