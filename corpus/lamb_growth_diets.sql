-- Lambs weighed at birth and weaning in a feeding experiment.
CREATE TABLE lambs (breed TEXT, sex TEXT, diet TEXT, pen INTEGER, litter INTEGER, "dam.age" INTEGER, "birth.wt" REAL, "wean.wt" REAL, "feed.kg" REAL, "fat.mm" REAL, wormed TEXT, survived TEXT);
INSERT INTO lambs SELECT pick('Texel','Suffolk','Romney','Cheviot'), pick('ram','ewe'), pick('grass','barley','clover','silage'), whole(1,12), pick(1,2,2,3), whole(2,8), amount(2.2,6.8), amount(18,44), amount(25,90), amount(1,9), pick('Y','Y','N'), CASE WHEN chance(0.9) THEN 'Y' ELSE 'N' END FROM n LIMIT 330;
UPDATE lambs SET "wean.wt"=NULL, "fat.mm"=NULL WHERE survived='N';
