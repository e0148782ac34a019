-- A feed reader: feeds, entries, subscribers and what they read.
CREATE TABLE feeds (feed_id INTEGER PRIMARY KEY, feed_title TEXT, topic TEXT, language TEXT, poll_minutes INTEGER, error_count INTEGER, is_paywalled INTEGER);
INSERT INTO feeds SELECT i, nth(i,'Daily','Slow','Open','Northern','Curious')||' '||nth(i,'Byte','Kitchen','Orbit','Ledger'), nth(i,'tech','food','science','money'), pick('English','English','Dutch','Italian'), pick(15,60,360), pick(0,0,whole(1,30)), chance(0.25) FROM n LIMIT 20;
CREATE TABLE entries (entry_id INTEGER PRIMARY KEY, feed_id INTEGER REFERENCES feeds(feed_id), headline TEXT, author TEXT, word_count INTEGER, published_at DATETIME, fetched_at DATETIME);
INSERT INTO entries SELECT i, whole(1,18), nth(i,'Why','How','When','Where','Whether')||' '||nth(i,'bread','comets','banks','robots','rivers','apples','chips')||' '||nth(i,'rise','fail','matter'), pick('Ida Roth','Sam Okoye','Pia Lund','Ken Mori','Lara Diaz',NULL), whole(150,5000), moment('2025-01-01','2025-06-10'), NULL FROM n LIMIT 105;
UPDATE entries SET fetched_at=datetime(published_at,'+'||whole(1,360)||' minutes');
CREATE TABLE readers (reader_id INTEGER PRIMARY KEY, email TEXT, full_name TEXT, plan TEXT, created_on DATE);
INSERT INTO readers SELECT i, 'reader'||i||'@mail.example', CASE i WHEN 1 THEN 'Tom Avery' ELSE person() END, pick('basic','pro','family'), day('2022-01-01','2024-12-30') FROM n LIMIT 28;
CREATE TABLE subscriptions (reader_id INTEGER REFERENCES readers(reader_id), feed_id INTEGER REFERENCES feeds(feed_id), folder TEXT, notify INTEGER, subscribed_on DATE, PRIMARY KEY(reader_id,feed_id));
INSERT OR IGNORE INTO subscriptions SELECT CASE WHEN i<3 THEN 1 ELSE whole(1,25) END, CASE WHEN i<3 THEN i ELSE whole(1,17) END, pick('Morning','Work','Weekend',NULL), chance(0.3), day('2024-01-01','2025-06-14') FROM n LIMIT 140;
CREATE TABLE entry_reads (reader_id INTEGER REFERENCES readers(reader_id), entry_id INTEGER REFERENCES entries(entry_id), seconds_spent INTEGER, scroll_percent INTEGER, starred INTEGER, device TEXT, PRIMARY KEY(reader_id,entry_id));
INSERT OR IGNORE INTO entry_reads SELECT whole(1,22), whole(1,90), whole(5,900), pick(10,35,60,100,100), chance(0.2), pick('phone','tablet','laptop') FROM n LIMIT 200;
