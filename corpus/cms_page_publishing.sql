-- A content management system: sites, pages, revisions, media and categories.
CREATE TABLE sites (site_id INTEGER PRIMARY KEY, site_name TEXT, theme TEXT, storage_quota_mb INTEGER);
INSERT INTO sites SELECT i, nth(i,'Intranet','Careers','Help Centre','Press Room','Microsite'), nth(i,'Aurora','Slate'), pick(500,2000,5000) FROM n LIMIT 5;
CREATE TABLE staff (staff_id INTEGER PRIMARY KEY, display_name TEXT, role TEXT, is_active INTEGER);
INSERT INTO staff SELECT i, CASE i WHEN 1 THEN 'Greta Moss' ELSE person() END, pick('author','editor','admin'), chance(0.8) FROM n LIMIT 16;
CREATE TABLE pages (page_id INTEGER PRIMARY KEY, site_id INTEGER REFERENCES sites(site_id), owner_id INTEGER REFERENCES staff(staff_id), title TEXT, status TEXT, meta_description TEXT, view_count INTEGER, bounce_count INTEGER, created_at DATE, published_at DATE);
INSERT INTO pages SELECT i, whole(1,4), whole(1,11), nth(i,'Travel','Privacy','Benefits','Security','Refund','Brand','Onboarding')||' '||nth(i,'Policy','Guide','Overview','Checklist','Update','Questions'), pick('published','published','draft','archived'), pick(NULL,'Read more here','All you need'), whole(500,30000), whole(10,500), day('2023-01-01','2025-03-01'), NULL FROM n LIMIT 42;
UPDATE pages SET published_at=date(created_at,'+'||whole(0,60)||' days') WHERE status!='draft';
CREATE TABLE revisions (revision_id INTEGER PRIMARY KEY, page_id INTEGER REFERENCES pages(page_id), editor_id INTEGER REFERENCES staff(staff_id), saved_at DATETIME, words_added INTEGER, words_removed INTEGER, is_minor INTEGER);
INSERT INTO revisions SELECT i, whole(1,38), whole(1,14), moment('2024-09-01','2025-06-15'), whole(0,600), whole(0,300), chance(0.4) FROM n LIMIT 190;
CREATE TABLE categories (category_id INTEGER PRIMARY KEY, category_name TEXT);
INSERT INTO categories SELECT i, nth(i,'Legal','People','Finance','Product','Facilities','Events') FROM n LIMIT 6;
CREATE TABLE page_categories (page_id INTEGER REFERENCES pages(page_id), category_id INTEGER REFERENCES categories(category_id), PRIMARY KEY(page_id,category_id));
INSERT OR IGNORE INTO page_categories SELECT whole(1,40), whole(1,5) FROM n LIMIT 90;
CREATE TABLE media (media_id INTEGER PRIMARY KEY, file_name TEXT, media_type TEXT, size_kb INTEGER, alt_text TEXT, uploaded_by INTEGER REFERENCES staff(staff_id));
INSERT INTO media SELECT i, pick('banner','logo','team','diagram')||'_'||i, pick('image','image','video','document'), whole(20,40000), pick(NULL,'Office photo','Chart'), whole(1,12) FROM n LIMIT 45;
CREATE TABLE page_media (page_id INTEGER REFERENCES pages(page_id), media_id INTEGER REFERENCES media(media_id), PRIMARY KEY(page_id,media_id));
INSERT OR IGNORE INTO page_media SELECT (i-1)%36+1, whole(1,40) FROM n LIMIT 110;
