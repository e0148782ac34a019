-- A mobile studio's apps, their releases, store reviews and in-app purchases.
CREATE TABLE apps (app_id INTEGER PRIMARY KEY, app_name TEXT, genre TEXT, launched DATE, shows_ads INTEGER, min_age INTEGER);
INSERT INTO apps VALUES (1,'Tile Tumble','puzzle','2020-05-11',1,4),(2,'Word Harbor','word','2021-02-23',1,4),(3,'Dungeon Sums','puzzle','2022-10-04',0,9),(4,'Idle Orchard','idle','2023-06-15',1,4),(5,'Night Ferry','adventure','2025-06-12',0,12);
CREATE TABLE releases (release_id INTEGER PRIMARY KEY, app_id INTEGER REFERENCES apps(app_id), version TEXT, submitted DATE, went_live DATE, size_mb REAL, installs INTEGER, uninstalls INTEGER, crashes INTEGER, hotfix INTEGER);
INSERT INTO releases SELECT i, (i-1)%4+1, '2.'||((i-1)/4), date('2024-01-01','+'||(i*12)||' days'), date('2024-01-01','+'||(i*12+whole(1,8))||' days'), amount(60,340), whole(5000,90000), whole(800,5000), whole(10,2400), chance(0.25) FROM n LIMIT 40;
CREATE TABLE reviews (review_id INTEGER PRIMARY KEY, app_id INTEGER REFERENCES apps(app_id), store TEXT, stars INTEGER, body TEXT, posted DATE, replied DATE, helpful_votes INTEGER);
INSERT INTO reviews SELECT i, whole(1,4), pick('App Store','Google Play'), nth(i,5,1,4,2,5,3,1), nth(i,'So relaxing','Too many ads','Fun but short','Drains my battery','Love the art','Levels get repetitive','Keeps crashing on launch'), day('2024-01-01','2025-06-01'), NULL, whole(0,60) FROM n LIMIT 300;
UPDATE reviews SET replied=date(posted,'+'||whole(0,12)||' days') WHERE chance(0.4);
CREATE TABLE players (player_id INTEGER PRIMARY KEY, nickname TEXT, country TEXT, os TEXT, installed DATE, level_reached INTEGER);
INSERT INTO players SELECT i, CASE WHEN i<3 THEN nth(i,'mossy_owl','zed99') ELSE lower(first_name())||i END, pick('Mexico','India','USA','USA','Turkey','Japan'), pick('iOS','Android','Android'), day('2023-07-01','2024-01-01'), whole(1,400) FROM n LIMIT 140;
CREATE TABLE purchases (purchase_id INTEGER PRIMARY KEY, player_id INTEGER REFERENCES players(player_id), app_id INTEGER REFERENCES apps(app_id), pack TEXT, bought_at DATETIME, gross_usd REAL, store_cut_usd REAL, refunded INTEGER);
INSERT INTO purchases SELECT i, CASE WHEN i<9 THEN nth(i,1,2) ELSE whole(1,95) END, whole(1,4), pick('Handful of Gems','Handful of Gems','Chest of Gems','Extra Lives','Season Pass','Starter Bundle'), moment('2024-01-01','2025-06-15'), pick(0.99,1.99,4.99,9.99,19.99), 0, chance(0.07) FROM n LIMIT 500;
UPDATE purchases SET store_cut_usd=round(gross_usd*pick(0.15,0.3),2);
