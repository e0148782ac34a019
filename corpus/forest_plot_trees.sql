-- An ecologists' survey of woodland plots, tagged trees and soil cores.
CREATE TABLE plot (plot_code TEXT PRIMARY KEY, wood_name TEXT, area_ha REAL, altitude_m INTEGER, slope_deg INTEGER, aspect TEXT, fenced INTEGER, last_burnt DATE);
INSERT INTO plot SELECT 'P'||i, nth(i,'Glen Orrin','Black Copse','Harrow Wood'), pick(0.25,0.5,1), whole(40,620), whole(0,35), nth(i,'north','south','east','west'), i%2, CASE WHEN i%3=1 THEN day('2005-01-01','2023-01-01') END FROM n LIMIT 13;
CREATE TABLE taxon (taxon_id INTEGER PRIMARY KEY, english_name TEXT, genus TEXT, leaf_habit TEXT, is_native INTEGER, timber_price_m3 REAL);
INSERT INTO taxon VALUES (1,'Sessile oak','Quercus','deciduous',1,180),(2,'Red oak','Quercus','deciduous',0,130),(3,'Scots pine','Pinus','evergreen',1,62),(4,'Silver birch','Betula','deciduous',1,48),(5,'Ash','Fraxinus','deciduous',1,95),(6,'Sitka spruce','Picea','evergreen',0,58),(7,'Holly','Ilex','evergreen',1,40),(8,'Wych elm','Ulmus','deciduous',1,110);
CREATE TABLE tree (tag_no INTEGER PRIMARY KEY, plot_code TEXT REFERENCES plot, taxon_id INTEGER REFERENCES taxon, dbh_2015_cm REAL, dbh_2025_cm REAL, height_m REAL, volume_m3 REAL, condition TEXT, deer_damage TEXT, nest_holes INTEGER);
INSERT INTO tree SELECT i, 'P'||whole(1,12), whole(1,7), amount(6,85), NULL, amount(3,34), amount(0.05,6), pick('healthy','healthy','healthy','diseased','dead','windthrown'), pick('N','N','Y'), pick(0,0,0,1,2,4) FROM n LIMIT 420;
UPDATE tree SET dbh_2025_cm=round(dbh_2015_cm+CASE WHEN condition='dead' THEN 0 ELSE amount(0.5,9) END,2);
CREATE TABLE soil_core (core_id INTEGER PRIMARY KEY, plot_code TEXT REFERENCES plot, taken_by TEXT, taken_on DATE, analysed_on DATE, depth_cm INTEGER, ph REAL, carbon_pct REAL, nitrogen_pct REAL, worm_count INTEGER);
INSERT INTO soil_core SELECT i, 'P'||whole(1,11), pick('Eilidh','Tomas','Kwame'), day('2022-03-01','2025-05-01'), NULL, pick(10,20,40), amount(3.6,7.4), amount(2,22), amount(0.1,1.2), whole(0,18) FROM n LIMIT 140;
UPDATE soil_core SET analysed_on=date(taken_on,'+'||whole(3,44)||' days') WHERE chance(0.9);
CREATE VIEW standing_dead AS SELECT tag_no, plot_code, height_m, volume_m3 FROM tree WHERE condition='dead';
