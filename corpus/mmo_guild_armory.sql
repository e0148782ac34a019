-- An online role-playing game's accounts, heroes, guilds, items and quests.
CREATE TABLE realms (id INTEGER PRIMARY KEY, name TEXT, region TEXT, is_pvp INTEGER);
INSERT INTO realms SELECT i, nth(i,'Stormreach','Ashvale','Duskmere','Ironhold'), nth(i,'Europe','Oceania'), i<3 FROM n LIMIT 4;
CREATE TABLE guilds (id INTEGER PRIMARY KEY, name TEXT, realm_id INTEGER REFERENCES realms(id), treasury INTEGER, founded_on DATE, recruiting INTEGER);
INSERT INTO guilds SELECT i, nth(i,'Silver Dawn','Mudcrabs','Last Stand','Night Market','Oathbound','Tea Party','Red Sails','Exiles'), nth(i,1,2,3,4), whole(500,90000), day('2020-01-01','2024-06-01'), i%3>0 FROM n LIMIT 8;
CREATE TABLE heroes (id INTEGER PRIMARY KEY, name TEXT, guild_id INTEGER REFERENCES guilds(id), class TEXT, race TEXT, level INTEGER, gold INTEGER, kills INTEGER, deaths INTEGER, hours_played INTEGER);
INSERT INTO heroes SELECT i, nth(i,'Thal','Bryn','Kor','Mira','Zed','Ael','Grum')||nth(i,'wyn','dor','gash','iel','rik','ara','mund','os'), CASE WHEN i%9>0 THEN whole(1,7) END, pick('mage','rogue','cleric','warrior'), pick('elf','dwarf','orc'), whole(1,60), whole(0,20000), whole(0,3000), whole(1,600), whole(3,1500) FROM n LIMIT 56;
CREATE TABLE items (id INTEGER PRIMARY KEY, name TEXT, slot TEXT, rarity TEXT, required_level INTEGER, buy_price INTEGER, sell_price INTEGER);
INSERT INTO items SELECT i, nth(i,'Frost','Oak','Shadow','Sun','Bone')||' '||nth(i,'Blade','Helm','Ring','Boots'), nth(i,'weapon','head','finger','feet'), pick('common','rare','epic'), whole(1,55), whole(300,5000), whole(10,290) FROM n LIMIT 20;
CREATE TABLE inventory (hero_id INTEGER REFERENCES heroes(id), item_id INTEGER REFERENCES items(id), quantity INTEGER, equipped INTEGER, PRIMARY KEY(hero_id,item_id));
INSERT OR IGNORE INTO inventory SELECT CASE WHEN i<3 THEN 1 ELSE whole(1,52) END, CASE WHEN i<3 THEN i ELSE whole(1,18) END, whole(1,5), chance(0.4) FROM n LIMIT 190;
CREATE TABLE quests (id INTEGER PRIMARY KEY, title TEXT, zone TEXT, xp_reward INTEGER, gold_reward INTEGER);
INSERT INTO quests SELECT i, nth(i,'Lost','Burning','Hidden','Cursed')||' '||nth(i,'Caravan','Crypt','Heir'), pick('Swamp','Tundra','Harbor'), whole(1,50)*100, whole(5,400) FROM n LIMIT 12;
CREATE TABLE quest_log (hero_id INTEGER REFERENCES heroes(id), quest_id INTEGER REFERENCES quests(id), accepted_on DATE, completed_on DATE, PRIMARY KEY(hero_id,quest_id));
INSERT OR IGNORE INTO quest_log SELECT whole(1,50), whole(1,11), day('2025-01-01','2025-06-01'), NULL FROM n LIMIT 200;
UPDATE quest_log SET completed_on=date(accepted_on,'+'||whole(0,12)||' days') WHERE chance(0.75);
