-- A catalogue of antique maps, the places they show and the libraries that hold copies.
CREATE TABLE mapmaker (makerid INTEGER PRIMARY KEY, makername TEXT, birthplace TEXT, birthyear INTEGER, deathyear INTEGER);
INSERT INTO mapmaker SELECT i, CASE i WHEN 1 THEN 'Joris Vander' ELSE person() END, pick('Antwerp','Venice','Lisbon','Basel'), 1520+i*18, 1520+i*18+whole(40,85) FROM n LIMIT 14;
CREATE TABLE map (mapid INTEGER PRIMARY KEY, title TEXT, makerid INTEGER REFERENCES mapmaker(makerid), surveyyear INTEGER, printyear INTEGER, technique TEXT, widthcm INTEGER, heightcm INTEGER, coloured INTEGER);
INSERT INTO map SELECT i, nth(i,'Chart','Plan','Survey','Prospect','View')||' of the '||nth(i,'Straits','Lowlands','Delta','Isles','Marches','Gulf','Highlands','Cape','Fens'), CASE i WHEN 1 THEN 1 ELSE whole(1,12) END, whole(1560,1820), 0, pick('woodcut','copperplate','lithograph'), whole(25,130), whole(20,100), chance(0.5) FROM n LIMIT 45;
UPDATE map SET printyear=surveyyear+whole(0,25);
CREATE TABLE place (placeid INTEGER PRIMARY KEY, placename TEXT, placetype TEXT, continent TEXT);
INSERT INTO place SELECT i, nth(i,'Cadiz','Malta','Nile','Goa','Java','Rhine','Riga','Crete','Volga','Tunis','Ceylon','Congo'), nth(i,'port','island','river'), nth(i,'Europe','Europe','Africa','Asia','Asia','Europe','Europe','Europe','Europe','Africa','Asia','Africa') FROM n LIMIT 12;
CREATE TABLE mapplace (mapid INTEGER REFERENCES map(mapid), placeid INTEGER REFERENCES place(placeid), PRIMARY KEY(mapid,placeid));
INSERT OR IGNORE INTO mapplace SELECT whole(1,45), whole(1,11) FROM n LIMIT 170;
CREATE TABLE library (libraryid INTEGER PRIMARY KEY, libraryname TEXT, city TEXT, readingfee INTEGER);
INSERT INTO library SELECT i, nth(i,'Athenaeum','Maritime Institute','Ducal Library','Guild Archive','Observatory','Lyceum'), nth(i,'Leiden','Genoa','Uppsala'), nth(i,0,5,12,0) FROM n LIMIT 6;
CREATE TABLE holding (holdingid INTEGER PRIMARY KEY, mapid INTEGER REFERENCES map(mapid), libraryid INTEGER REFERENCES library(libraryid), shelfmark TEXT, condition TEXT, acquired DATE, scanned DATE, insuredvalue INTEGER, pageviews INTEGER);
INSERT INTO holding SELECT i, (i-1)%(24+i%18)+1, whole(1,5), 'MS'||(200+i), pick('fine','worn','torn'), day('1950-01-01','2015-01-01'), CASE WHEN chance(0.7) THEN day('2020-01-01','2025-06-01') END, whole(2,200)*100, whole(0,5000) FROM n LIMIT 120;
