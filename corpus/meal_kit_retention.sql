-- A meal kit service: the campaigns that won its members, their plans, boxes and cancellations.
CREATE TABLE mk_campaign (cp_id INTEGER PRIMARY KEY, cp_name TEXT, cp_channel TEXT, cp_launch DATE, cp_spend REAL, cp_reach INTEGER);
INSERT INTO mk_campaign VALUES (1,'New Year Reset','social','2023-01-02',5200,410000),(2,'Commuter Posters','outdoor','2023-03-15',8800,950000),(3,'Foodie Podcast','audio','2023-06-01',3100,120000),(4,'First Box Free','search','2023-09-10',6400,260000),(5,'Recipe Reels','social','2024-01-20',2700,530000),(6,'Doorstep Leaflets','print','2025-06-10',1500,40000);
CREATE TABLE mk_plan (pl_id INTEGER PRIMARY KEY, pl_name TEXT, pl_serves INTEGER, pl_meal_price REAL, pl_veggie INTEGER);
INSERT INTO mk_plan VALUES (1,'Solo',1,9.5,0),(2,'Couple Classic',2,15,0),(3,'Couple Green',2,14,1),(4,'Family Feast',4,24,0),(5,'Family Green',4,22,1);
CREATE TABLE mk_member (mb_id INTEGER PRIMARY KEY, mb_name TEXT, mb_email TEXT, mb_city TEXT, mb_joined DATE, mb_status TEXT, mb_pl_id INTEGER REFERENCES mk_plan(pl_id), mb_cp_id INTEGER REFERENCES mk_campaign(cp_id));
INSERT INTO mk_member SELECT i, nth(i,'Abby','Bram','Cleo','Dario','Edie','Finn','Gita','Hank','Ilse','Jory')||' '||nth(i,'Vance','Moss','Tully','Reyes','Amin','Koch','Doyle','Park','Sato'), 'cook'||i||'@example.org', pick('Sydney','Sydney','Melbourne','Perth','Adelaide'), day('2023-01-05','2024-03-01'), pick('active','active','paused','cancelled','cancelled'), whole(1,5), pick(NULL,whole(1,5),whole(1,5),whole(1,5)) FROM n LIMIT 90;
CREATE TABLE mk_box (bx_id INTEGER PRIMARY KEY, bx_mb_id INTEGER REFERENCES mk_member(mb_id), bx_date DATE, bx_meals INTEGER, bx_meal_price REAL, bx_ship_fee REAL, bx_voucher REAL, bx_late INTEGER, bx_score INTEGER);
INSERT INTO mk_box SELECT i, whole(1,85), day('2024-03-01','2025-06-15'), whole(2,5), 0, pick(0,9.99,9.99), pick(0,0,0,10,20), chance(0.12), pick(NULL,whole(3,10),whole(7,10)) FROM n LIMIT 560;
UPDATE mk_box SET bx_meal_price=(SELECT pl_meal_price FROM mk_plan JOIN mk_member ON mb_pl_id=pl_id WHERE mb_id=bx_mb_id)-pick(0,0,1);
CREATE TABLE mk_cancel (cx_id INTEGER PRIMARY KEY, cx_mb_id INTEGER REFERENCES mk_member(mb_id), cx_date DATE, cx_reason TEXT, cx_offer_made TEXT);
INSERT INTO mk_cancel SELECT NULL, mb_id, day('2024-06-01','2025-06-15'), pick('too expensive','too expensive','bored of recipes','delivery problems','no time to cook'), pick('Y','N') FROM mk_member WHERE mb_status='cancelled';
DELETE FROM mk_box WHERE bx_date>(SELECT cx_date FROM mk_cancel WHERE cx_mb_id=bx_mb_id);
