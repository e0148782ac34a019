-- A stock footage library: contributors, clips, keywords, buyers and licences.
CREATE TABLE contributors (contributor_id INTEGER PRIMARY KEY, name TEXT, country TEXT, exclusive INTEGER, royalty_rate REAL, joined DATE);
INSERT INTO contributors SELECT i, CASE i WHEN 1 THEN 'Sunniva Dahl' WHEN 2 THEN 'Kenji Mori' ELSE person() END, pick('Iceland','Japan','Peru','Italy'), i%3=1, pick(0.25,0.3,0.4,0.5), day('2017-01-01','2022-12-31') FROM n LIMIT 16;
CREATE TABLE clips (clip_id INTEGER PRIMARY KEY, contributor_id INTEGER REFERENCES contributors(contributor_id), title TEXT, resolution TEXT, duration_sec INTEGER, size_mb INTEGER, review_status TEXT, previews INTEGER, uploaded DATE);
INSERT INTO clips SELECT i, CASE WHEN i<5 THEN i%2+1 ELSE whole(1,14) END, nth(i,'Glacier','Harbour','Market','Volcano','Subway','Vineyard','Desert','Waterfall','Stadium','Forest')||' '||nth((i-1)/10+1,'at Dawn','Timelapse','from Above','in Rain','at Night','Closeup','in Winter','Panorama','Flyover'), pick('HD','4K','4K','8K'), whole(5,90), whole(40,4000), pick('approved','approved','approved','pending','rejected'), whole(0,5000), day('2023-01-01','2024-03-01') FROM n LIMIT 90;
CREATE TABLE keywords (keyword_id INTEGER PRIMARY KEY, word TEXT);
INSERT INTO keywords SELECT i, nth(i,'nature','urban','people','aerial','slow motion','sunset','underwater') FROM n LIMIT 7;
CREATE TABLE clip_keywords (clip_id INTEGER REFERENCES clips(clip_id), keyword_id INTEGER REFERENCES keywords(keyword_id));
INSERT INTO clip_keywords SELECT (i-1)%84+1, (i-1)/84*3+whole(1,3) FROM n LIMIT 150;
CREATE TABLE buyers (buyer_id INTEGER PRIMARY KEY, organisation TEXT, segment TEXT, country TEXT);
INSERT INTO buyers SELECT i, nth(i,'Channel Nine','Bright Ads','Docuworks','Moth Studio','Learnly','Peak Agency','Newsline','Campus Films','Oddball'), nth(i,'broadcast','advertising','film','film','education','advertising','broadcast','education','advertising'), nth(i,'Italy','Canada','Ireland','Canada') FROM n LIMIT 9;
CREATE TABLE licences (licence_id INTEGER PRIMARY KEY, clip_id INTEGER REFERENCES clips(clip_id), buyer_id INTEGER REFERENCES buyers(buyer_id), licence_type TEXT, price REAL, discount REAL, status TEXT, purchased_at DATETIME);
INSERT INTO licences SELECT i, whole(1,78), whole(1,8), pick('standard','standard','extended','editorial'), whole(30,600), pick(0,0,10,25), pick('paid','paid','paid','invoiced','refunded'), moment('2024-03-02','2025-06-15') FROM n LIMIT 400;
