-- Tanks of tadpoles exposed to farm chemicals.
CREATE TABLE tanks (spp TEXT, chemical TEXT, "conc.ppb" INTEGER, rep INTEGER, pred TEXT, "water.T" REAL, "n.start" INTEGER, dead INTEGER, deformed INTEGER, "len.mm" REAL, "meta.days" INTEGER);
INSERT INTO tanks SELECT pick('bullfrog','tree frog','toad','wood frog'), pick('control','atrazine','copper','nitrate'), pick(5,20,100,400), whole(1,4), pick('present','absent'), amount(14,28), pick(20,30,40), pick(0,whole(0,6),whole(2,18)), pick(0,0,1,2,4), amount(14,52), CASE WHEN chance(0.14) THEN NULL ELSE whole(28,95) END FROM n LIMIT 290;
UPDATE tanks SET "conc.ppb"=0 WHERE chemical='control';
