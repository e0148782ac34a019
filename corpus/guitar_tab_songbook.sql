-- A site of guitar tabs, the chords in them and learners' set lists.
CREATE TABLE uploader (uploader_id INTEGER PRIMARY KEY, handle TEXT, country TEXT, years_playing INTEGER, is_teacher INTEGER);
INSERT INTO uploader SELECT i, CASE i WHEN 1 THEN 'fretfox' ELSE lower(last_name())||i END, pick('Spain','Brazil','Ireland'), whole(1,40), chance(0.3) FROM n LIMIT 20;
CREATE TABLE tab (tab_id INTEGER PRIMARY KEY, song_title TEXT, band TEXT, uploader_id INTEGER REFERENCES uploader(uploader_id), style TEXT, tuning TEXT, capo_fret INTEGER, bpm INTEGER, views INTEGER, prints INTEGER, uploaded_on DATE);
INSERT INTO tab SELECT i, nth(i,'Lonely','Electric','Sunday','Dusty','Sweet','Broken','Paper')||' '||nth(i,'Train','Heart','Highway','Morning','River','Moon'), pick('The Larks','Motel Blue','Hollow Pines','Vera Lane','Kid Static'), whole(1,16), pick('folk','blues','rock'), pick('standard','standard','drop','open'), pick(0,0,2,3,5), whole(60,180), whole(500,90000), whole(0,450), day('2021-01-01','2025-06-10') FROM n LIMIT 42;
CREATE TABLE chord (chord_id INTEGER PRIMARY KEY, chord_name TEXT, quality TEXT, fingers INTEGER, is_barre INTEGER);
INSERT INTO chord VALUES (1,'Gmaj','major',3,0),(2,'Cmaj','major',3,0),(3,'Dmaj','major',3,0),(4,'Emin','minor',2,0),(5,'Amin','minor',3,0),(6,'Fmaj','major',4,1),(7,'Bmin','minor',4,1),(8,'Edom','seventh',2,0),(9,'Bdim','diminished',4,1);
CREATE TABLE tab_chord (tab_id INTEGER REFERENCES tab(tab_id), chord_id INTEGER REFERENCES chord(chord_id), occurrences INTEGER, PRIMARY KEY(tab_id,chord_id));
INSERT OR IGNORE INTO tab_chord SELECT (i-1)%42+1, whole(1,8), whole(2,40) FROM n LIMIT 190;
CREATE TABLE setlist (setlist_id INTEGER PRIMARY KEY, setlist_name TEXT, uploader_id INTEGER REFERENCES uploader(uploader_id), followers INTEGER, is_public INTEGER);
INSERT INTO setlist SELECT i, nth(i,'Campfire','Wedding','Busking','Open Mic','First Steps','Road Trip','Rainy Day','Encore','Warmups','Ideas'), whole(1,20), whole(0,800), chance(0.7) FROM n LIMIT 10;
CREATE TABLE setlist_tab (setlist_id INTEGER REFERENCES setlist(setlist_id), tab_id INTEGER REFERENCES tab(tab_id), position INTEGER, PRIMARY KEY(setlist_id,tab_id));
INSERT OR IGNORE INTO setlist_tab SELECT (i-1)%9+1, CASE WHEN i<3 THEN 1 ELSE whole(1,38) END, (i-1)/9+1 FROM n LIMIT 85;
CREATE TABLE correction (correction_id INTEGER PRIMARY KEY, tab_id INTEGER REFERENCES tab(tab_id), suggested_on DATE, verdict TEXT);
INSERT INTO correction SELECT i, whole(1,34), day('2024-06-01','2025-06-14'), pick('accepted','rejected',NULL) FROM n LIMIT 80;
