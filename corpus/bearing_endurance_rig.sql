-- Bearings run on test rigs until they failed or the test was stopped.
CREATE TABLE runs (mfr TEXT, type TEXT, rig TEXT, "bore(mm)" INTEGER, "load(kN)" REAL, rpm INTEGER, lube TEXT, hrs REAL, failed INTEGER, fail_mode TEXT, "vib(mm/s)" REAL, Tmax REAL);
INSERT INTO runs SELECT pick('Norvik','Tessa','Kobold','Ardent'), pick('ball','roller','needle','tapered'), pick('R1','R2','R3'), pick(20,25,40,60), amount(1,30), pick(900,1500,3000,6000), pick('grease','oil','dry'), amount(30,5200), chance(0.6), NULL, CASE WHEN chance(0.08) THEN NULL ELSE amount(0.3,14) END, amount(38,145) FROM n LIMIT 300;
UPDATE runs SET fail_mode=pick('spalling','seizure','cage fracture','wear') WHERE failed=1;
