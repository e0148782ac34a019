-- A catalogue of recorded folk tales, their tellers, motifs and anthologies.
CREATE TABLE village (village_id INTEGER PRIMARY KEY, village_name TEXT, province TEXT, inhabitants INTEGER);
INSERT INTO village SELECT i, nth(i,'Karsk','Olmen','Tirva','Brezna','Sulim','Varn','Edda','Lunga'), nth(i,'Uplands','Marshes','Seaboard'), whole(80,3000) FROM n LIMIT 8;
CREATE TABLE teller (teller_id INTEGER PRIMARY KEY, teller_name TEXT, village_id INTEGER REFERENCES village(village_id), occupation TEXT, birth_year INTEGER, literate INTEGER);
INSERT INTO teller SELECT i, CASE i WHEN 1 THEN 'Marta Belak' ELSE person() END, whole(1,7), pick('shepherd','weaver','fisher','midwife'), whole(1870,1935), chance(0.5) FROM n LIMIT 22;
CREATE TABLE fieldworker (fieldworker_id INTEGER PRIMARY KEY, fieldworker_name TEXT, institute TEXT);
INSERT INTO fieldworker SELECT i, person(), nth(i,'Folklore Society','State Academy') FROM n LIMIT 7;
CREATE TABLE tale (tale_id INTEGER PRIMARY KEY, title TEXT, teller_id INTEGER REFERENCES teller(teller_id), fieldworker_id INTEGER REFERENCES fieldworker(fieldworker_id), genre TEXT, recorded_on DATE, transcribed_on DATE, tape_minutes INTEGER, word_count INTEGER);
INSERT INTO tale SELECT i, 'The '||nth(i,'Clever','Drowned','Golden','Lazy','Third','Silent','Greedy','Lame','White')||' '||nth(i,'Miller','Bride','Wolf','Son','Goose','Smith','Bear','King'), CASE i WHEN 1 THEN 1 ELSE whole(1,20) END, whole(1,6), pick('legend','fable','joke','wonder'), day('1950-01-01','1975-12-31'), CASE WHEN i%5>0 THEN day('1976-01-01','2020-01-01') END, whole(2,70), whole(200,8000) FROM n LIMIT 72;
CREATE TABLE motif (motif_id INTEGER PRIMARY KEY, motif_name TEXT, motif_class TEXT);
INSERT INTO motif VALUES (1,'transformation','magic'),(2,'curse','magic'),(3,'disguise','deception'),(4,'false bargain','deception'),(5,'riddle','test'),(6,'impossible task','test'),(7,'giant','creature'),(8,'mermaid','creature');
CREATE TABLE tale_motif (tale_id INTEGER REFERENCES tale(tale_id), motif_id INTEGER REFERENCES motif(motif_id), PRIMARY KEY(tale_id,motif_id));
INSERT OR IGNORE INTO tale_motif SELECT (i-1)%68+1, whole(1,7) FROM n LIMIT 190;
CREATE TABLE anthology (anthology_id INTEGER PRIMARY KEY, book_title TEXT, language TEXT, publication_year INTEGER, copies_printed INTEGER);
INSERT INTO anthology SELECT i, nth(i,'Hearth Tales','Winter Voices','Salt and Smoke','Old Roads','Night Telling','Reed Songs'), nth(i,'English','German','French'), whole(1980,2022), whole(5,80)*100 FROM n LIMIT 6;
CREATE TABLE anthology_tale (anthology_id INTEGER REFERENCES anthology(anthology_id), tale_id INTEGER REFERENCES tale(tale_id), start_page INTEGER, abridged INTEGER, PRIMARY KEY(anthology_id,tale_id));
INSERT OR IGNORE INTO anthology_tale SELECT whole(1,6), (i-1)%55+1, whole(3,320), chance(0.3) FROM n LIMIT 130;
