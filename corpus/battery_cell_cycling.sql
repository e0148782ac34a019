-- Rechargeable cells cycled in a lab until worn.
CREATE TABLE cells (chem TEXT, form TEXT, lot TEXT, "Temp [C]" INTEGER, "C-rate" REAL, "Cap0 [mAh]" INTEGER, "CapEnd [mAh]" INTEGER, cycles INTEGER, "IR [mOhm]" REAL, "mass [g]" REAL, swollen TEXT, QC TEXT);
INSERT INTO cells SELECT pick('LFP','NMC','LTO','sodium'), pick('pouch','cylindrical','prismatic'), 'L'||whole(1,8), pick(-10,5,25,25,45), pick(0.5,1,2,3), whole(2400,5000), NULL, whole(150,4200), CASE WHEN chance(0.09) THEN NULL ELSE amount(8,70) END, amount(40,110), pick('no','no','no','yes'), pick('pass','pass','pass','fail') FROM n LIMIT 310;
UPDATE cells SET "CapEnd [mAh]"="Cap0 [mAh]"*whole(58,96)/100;
