-- A directory of escape rooms, with the games that groups of players logged.
CREATE TABLE venue (venueid INTEGER PRIMARY KEY, venuename TEXT, city TEXT, hasbar INTEGER);
INSERT INTO venue SELECT i, nth(i,'Lockdown','Enigma House','Keyhole','Clue Works','Exit Lane','Riddlery','Padlock'), nth(i,'Leeds','Prague','Athens'), i%2 FROM n LIMIT 7;
CREATE TABLE room (roomid INTEGER PRIMARY KEY, roomname TEXT, venueid INTEGER REFERENCES venue(venueid), theme TEXT, minplayers INTEGER, maxplayers INTEGER, timelimit INTEGER, price INTEGER, scarelevel INTEGER);
INSERT INTO room SELECT i, nth(i,'Sunken','Haunted','Frozen','Secret','Final')||' '||nth(i,'Vault','Lab','Cabin','Temple','Train','Library'), whole(1,6), pick('heist','horror','fantasy','spy'), whole(2,4), whole(4,10), pick(60,75,90), whole(12,30)*5, pick(0,0,1,3,5) FROM n LIMIT 30;
CREATE TABLE puzzletype (puzzletypeid INTEGER PRIMARY KEY, typename TEXT);
INSERT INTO puzzletype SELECT i, nth(i,'cipher','laser','logic','magnets','searching','smell') FROM n LIMIT 6;
CREATE TABLE roompuzzle (roomid INTEGER REFERENCES room(roomid), puzzletypeid INTEGER REFERENCES puzzletype(puzzletypeid), howmany INTEGER, PRIMARY KEY(roomid,puzzletypeid));
INSERT OR IGNORE INTO roompuzzle SELECT (i-1)%30+1, whole(1,5), whole(1,6) FROM n LIMIT 95;
CREATE TABLE player (playerid INTEGER PRIMARY KEY, playername TEXT, homecity TEXT, age INTEGER);
INSERT INTO player SELECT i, CASE i WHEN 1 THEN 'Zara Keyes' ELSE person() END, pick('Leeds','Prague','Vienna'), whole(16,62) FROM n LIMIT 36;
CREATE TABLE game (gameid INTEGER PRIMARY KEY, roomid INTEGER REFERENCES room(roomid), playedon DATE, minutesused INTEGER, hints INTEGER, escaped INTEGER, funscore INTEGER);
INSERT INTO game SELECT i, CASE WHEN i<6 THEN i ELSE whole(1,26) END, day('2024-01-01','2025-06-14'), whole(28,90), pick(0,1,2,3,6), chance(0.65), pick(NULL,whole(3,10),whole(3,10)) FROM n LIMIT 80;
CREATE TABLE gameplayer (gameid INTEGER REFERENCES game(gameid), playerid INTEGER REFERENCES player(playerid), PRIMARY KEY(gameid,playerid));
INSERT OR IGNORE INTO gameplayer SELECT CASE WHEN i<=80 THEN i ELSE whole(1,80) END, CASE WHEN i<3 THEN 1 ELSE whole(1,33) END FROM n LIMIT 200;
