-- A small cinema chain's warehouse of screenings and kiosk sales.
CREATE TABLE dim_venue (venue_key INTEGER PRIMARY KEY, venue_nm TEXT, town_nm TEXT, gm_nm TEXT, bar_flg INTEGER, open_yr INTEGER);
INSERT INTO dim_venue VALUES (1,'The Roxy','Stroud','Penny Gale',1,1936),(2,'Picturedrome','Frome','Asif Khan',0,1998),(3,'The Electric','Stroud','Bill Varley',1,2016),(4,'Savoy','Tewkesbury','Noor Said',0,1952);
CREATE TABLE dim_screen (screen_key INTEGER PRIMARY KEY, screen_nm TEXT, venue_key INTEGER REFERENCES dim_venue(venue_key), seat_cnt INTEGER, whlchr_cnt INTEGER, proj_typ TEXT);
INSERT INTO dim_screen SELECT i, nth(i,'Grand','Studio','Balcony','Gallery','Vault','Loft','Circle','Snug','Annex'), nth(i,1,2,3,4), whole(12,32)*10, nth(i,4,2,0), nth(i,'Laser','Xenon') FROM n LIMIT 9;
CREATE TABLE dim_distributor (dist_key INTEGER PRIMARY KEY, dist_nm TEXT, rental_pct REAL);
INSERT INTO dim_distributor VALUES (1,'Meridian',55),(2,'Small Wonder',35),(3,'Titan Pictures',60),(4,'Archive Reels',30);
CREATE TABLE dim_title (title_key INTEGER PRIMARY KEY, title_nm TEXT, dist_key INTEGER REFERENCES dim_distributor(dist_key), genre_nm TEXT, lang_nm TEXT, run_mins INTEGER, min_age INTEGER);
INSERT INTO dim_title SELECT i, nth(i,'Paper Moons','Iron Tide','Night Bus Home','Otter and Me','The Salt Road','Deep Signal','Last Night Out','Tiny Giants','Red Orchard','Cold Open','Far Harbour'), nth(i,1,3,2,4), nth(i,'Drama','Action','Comedy','Family'), nth(i,'French','English','English','English','Korean'), whole(84,170), nth(i,12,15,15,0,18) FROM n LIMIT 11;
CREATE TABLE fct_screening (scrn_key INTEGER PRIMARY KEY, screen_key INTEGER REFERENCES dim_screen(screen_key), title_key INTEGER REFERENCES dim_title(title_key), show_ts DATETIME, adult_adm INTEGER, child_adm INTEGER, tkt_rev REAL, kiosk_rev REAL, subtitled_flg INTEGER);
INSERT INTO fct_screening SELECT i, whole(1,9), whole(1,10), datetime(day('2024-06-01','2025-06-15'),'+'||pick(11,14,17,20)||' hours'), whole(2,80), pick(0,whole(1,40)), 0, amount(10,480), chance(.2) FROM n LIMIT 200;
UPDATE fct_screening SET tkt_rev=adult_adm*9.5+child_adm*6;
