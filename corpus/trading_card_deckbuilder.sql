-- A deck-building site for an invented card game.
CREATE TABLE expansion (expansionid INTEGER PRIMARY KEY, title TEXT, releasedate DATE, printrun INTEGER);
INSERT INTO expansion SELECT i, nth(i,'Origins','Frostfall','Ashlands','Tidebound','Eclipse'), date('2021-01-01','+'||(i*290)||' days'), whole(20,90)*1000 FROM n LIMIT 5;
CREATE TABLE card (cardid INTEGER PRIMARY KEY, cardname TEXT, expansionid INTEGER REFERENCES expansion(expansionid), faction TEXT, tier TEXT, energycost INTEGER, attack INTEGER, defense INTEGER, marketprice REAL, banned INTEGER);
INSERT INTO card SELECT i, nth(i,'Ember','Storm','Bone','Crystal','Swamp','Iron','Dusk')||' '||nth(i,'Drake','Golem','Witch','Scout','Titan','Hound','Monk','Wisp'), whole(1,5), pick('Wardens','Nomads','Cultists'), pick('common','common','rare','legendary'), whole(1,9), whole(0,10), whole(1,10), amount(0.2,60), chance(0.1) FROM n LIMIT 56;
CREATE TABLE player (playerid INTEGER PRIMARY KEY, gamertag TEXT, country TEXT, elo INTEGER, joindate DATE);
INSERT INTO player SELECT i, CASE i WHEN 1 THEN 'topdecker' ELSE lower(first_name())||(i*7) END, pick('Spain','Canada','Vietnam','Sweden'), whole(900,2200), day('2022-01-01','2025-06-01') FROM n LIMIT 20;
CREATE TABLE deck (deckid INTEGER PRIMARY KEY, deckname TEXT, playerid INTEGER REFERENCES player(playerid), archetype TEXT, wins INTEGER, losses INTEGER, ispublic INTEGER, createdon DATE);
INSERT INTO deck SELECT i, nth(i,'Burning','Endless','Budget','Sneaky','Grand')||' '||nth(i,'Rush','Wall','Swarm','Gambit','Engine','March','Trap'), CASE i WHEN 1 THEN 1 ELSE whole(1,16) END, pick('aggro','control','combo'), whole(0,60), whole(1,50), chance(0.7), day('2024-01-01','2025-06-14') FROM n LIMIT 35;
CREATE TABLE deckcard (deckid INTEGER REFERENCES deck(deckid), cardid INTEGER REFERENCES card(cardid), copies INTEGER, PRIMARY KEY(deckid,cardid));
INSERT OR IGNORE INTO deckcard SELECT (i-1)%35+1, CASE WHEN i<4 THEN 1 WHEN i IN (36,37) THEN 2 ELSE whole(1,50) END, whole(1,4) FROM n LIMIT 200;
CREATE TABLE ability (abilityid INTEGER PRIMARY KEY, abilityname TEXT);
INSERT INTO ability SELECT i, nth(i,'Stealth','Charge','Shield','Poison','Revive') FROM n LIMIT 5;
CREATE TABLE cardability (cardid INTEGER REFERENCES card(cardid), abilityid INTEGER REFERENCES ability(abilityid), PRIMARY KEY(cardid,abilityid));
INSERT OR IGNORE INTO cardability SELECT whole(1,56), whole(1,5) FROM n LIMIT 100;
