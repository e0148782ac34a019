-- Pieces of pottery from an excavation, with their oxide analyses.
CREATE TABLE sherds (Trench TEXT, Layer INTEGER, Period TEXT, Ware TEXT, Part TEXT, "Wt" REAL, "Thick" REAL, "Rim.diam" INTEGER, Al2O3 REAL, Fe2O3 REAL, CaO REAL, Decor TEXT, Burnt TEXT);
INSERT INTO sherds SELECT pick('T1','T2','T3','T4','T5'), whole(1,9), pick('Bronze Age','Iron Age','Roman','Roman','Medieval',NULL), pick('greyware','redware','shelly','glazed'), pick('rim','body','body','base','handle'), amount(2,240), amount(3,18), NULL, amount(10,24), amount(1,9), amount(0.05,12), pick('plain','plain','incised','painted','stamped'), pick('N','N','Y') FROM n LIMIT 430;
UPDATE sherds SET "Rim.diam"=whole(8,42) WHERE Part='rim';
