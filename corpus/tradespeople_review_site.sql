-- A site where householders review tradespeople.
CREATE TABLE trades (id INTEGER PRIMARY KEY, label TEXT);
INSERT INTO trades VALUES (1,'Plumber'),(2,'Electrician'),(3,'Roofer'),(4,'Decorator'),(5,'Gardener'),(6,'Locksmith');
CREATE TABLE firms (id INTEGER PRIMARY KEY, name TEXT, trade_id INTEGER REFERENCES trades(id), town TEXT, listed_on DATE, callout_fee REAL, is_vetted INTEGER, plan TEXT);
INSERT INTO firms SELECT i, nth(i,'Drip Stop','Bright Spark','Top Slate','Fresh Coat','Green Thumb','Pipe Dreams','Live Wire','Ridge & Gable','Brush Hour','Lawn Rangers','U-Bend Bros','Ohm Sweet Ohm','Skyline Roofing','True Colours','Hedge Fund','Tap Dance','Fuse Box Ltd','Over The Top'), (i-1)%5+1, nth(i,'Reading','Swindon','Oxford','Newbury'), day('2018-01-01','2022-12-31'), pick(0,35,45,60,85), chance(0.65), pick('free','basic','premium') FROM n LIMIT 18;
CREATE TABLE reviewers (id INTEGER PRIMARY KEY, nickname TEXT, town TEXT, signed_up DATE, email_confirmed INTEGER);
INSERT INTO reviewers SELECT i, CASE i WHEN 2 THEN 'diy_dave' ELSE lower(first_name())||(10+i) END, pick('Reading','Swindon','Oxford','Newbury'), day('2019-01-01','2022-12-31'), chance(0.85) FROM n LIMIT 110;
CREATE TABLE reviews (id INTEGER PRIMARY KEY, firm_id INTEGER REFERENCES firms(id), reviewer_id INTEGER REFERENCES reviewers(id), posted DATE, stars INTEGER, headline TEXT, quoted_price REAL, final_price REAL, would_recommend TEXT, helpful_votes INTEGER, status TEXT);
INSERT INTO reviews SELECT i, whole(1,16), CASE WHEN i<4 THEN 2 ELSE whole(1,100) END, day('2023-01-01','2025-06-14'), pick(1,2,3,4,4,5,5,5), NULL, whole(6,300)*10, 0, NULL, pick(0,0,whole(1,40)), pick('live','live','live','live','flagged','removed') FROM n LIMIT 480;
UPDATE reviews SET final_price=round(quoted_price*pick(1,1,0.9,1.15,1.4)), would_recommend=CASE WHEN stars+whole(0,1)>3 THEN 'yes' ELSE 'no' END, headline=CASE WHEN stars>3 THEN pick('Tidy and quick','Great job','Friendly and tidy') ELSE pick('Turned up late','Left a mess','Late and overpriced') END;
CREATE TABLE replies (id INTEGER PRIMARY KEY, review_id INTEGER REFERENCES reviews(id), replied DATE, refund_offered REAL);
INSERT INTO replies SELECT id, id, min('2025-06-15',date(posted,'+'||whole(0,15)||' days')), CASE WHEN stars<3 THEN pick(0,25,50,120) ELSE 0 END FROM reviews WHERE chance(0.4);
UPDATE reviews SET helpful_votes=3+id*4 WHERE id<4;
