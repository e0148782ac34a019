-- A catalogue of choral works, and the concerts in which choirs sang them.
CREATE TABLE composers (id INTEGER PRIMARY KEY, full_name TEXT, nationality TEXT, born INTEGER, died INTEGER);
INSERT INTO composers SELECT i, CASE i WHEN 1 THEN 'Ilse Marn' ELSE person() END, nth(i,'Estonian','Welsh','German','Italian'), 1660+i*20, CASE WHEN i<14 THEN 1660+i*20+whole(35,85) END FROM n LIMIT 16;
CREATE TABLE works (id INTEGER PRIMARY KEY, title TEXT, composer_id INTEGER REFERENCES composers(id), language TEXT, duration_min INTEGER, voice_parts INTEGER, is_sacred INTEGER, copies_owned INTEGER, copies_on_loan INTEGER);
INSERT INTO works SELECT i, nth(i,'Evening','Harvest','River','Advent','Northern','Cradle','Festival','Sea')||' '||nth(i,'Hymn','Mass','Canticle','Lament','Carol'), (i*i+i/3)%15+1, pick('Latin','English','German'), whole(2,45), pick(2,4,4,6,8), chance(0.6), whole(30,90), pick(0,whole(1,30)) FROM n LIMIT 40;
CREATE TABLE instruments (id INTEGER PRIMARY KEY, name TEXT, section TEXT);
INSERT INTO instruments VALUES (1,'organ','keyboard'),(2,'piano','keyboard'),(3,'cello','strings'),(4,'harp','strings'),(5,'trumpet','brass'),(6,'tuba','brass');
CREATE TABLE work_instruments (work_id INTEGER REFERENCES works(id), instrument_id INTEGER REFERENCES instruments(id), players INTEGER, PRIMARY KEY(work_id,instrument_id));
INSERT OR IGNORE INTO work_instruments SELECT whole(1,33), whole(1,5), whole(1,3) FROM n LIMIT 80;
CREATE TABLE choirs (id INTEGER PRIMARY KEY, name TEXT, town TEXT, singers INTEGER, conductor TEXT);
INSERT INTO choirs SELECT i, nth(i,'Cantabile','Vox Nova','Abbey Singers','Lark Consort','Harbour Voices','Coro Piccolo','Aurora'), nth(i,'Ludlow','Bangor','Truro'), whole(14,90), person() FROM n LIMIT 7;
CREATE TABLE concerts (id INTEGER PRIMARY KEY, choir_id INTEGER REFERENCES choirs(id), venue TEXT, held_on DATE, capacity INTEGER, attendance INTEGER, ticket_price REAL);
INSERT INTO concerts SELECT i, whole(1,6), pick('Guildhall','Old Priory','Corn Exchange','Minster'), day('2023-01-01','2025-06-14'), pick(200,250,400), whole(60,200), pick(0,8,12,18) FROM n LIMIT 50;
CREATE TABLE concert_works (concert_id INTEGER REFERENCES concerts(id), work_id INTEGER REFERENCES works(id), is_encore INTEGER, PRIMARY KEY(concert_id,work_id));
INSERT OR IGNORE INTO concert_works SELECT whole(1,50), whole(1,36), chance(0.15) FROM n LIMIT 190;
UPDATE works SET is_sacred=0, duration_min=7, language='English' WHERE id IN (4,9);
