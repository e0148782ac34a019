-- Crabs trapped and measured on four shores, with no id column.
CREATE TABLE crabs (sp TEXT, sex TEXT, shore TEXT, "carap.width" REAL, "carap.len" REAL, claw_mm REAL, "wt.g" REAL, legs_lost INTEGER, eggs TEXT, parasite TEXT, year INTEGER);
INSERT INTO crabs SELECT pick('green','velvet','edible','spider'), pick('male','female','male','female',NULL), pick('Skerry Point','Mudbank','Long Reef','Harbour'), amount(20,110), amount(18,85), amount(6,45), CASE WHEN chance(0.07) THEN NULL ELSE amount(8,320) END, pick(0,0,0,1,2,3), 'no', pick('no','no','yes'), whole(2019,2024) FROM n LIMIT 340;
UPDATE crabs SET eggs='yes' WHERE sex='female' AND chance(0.4);
