-- An open-data list of a state's road bridges.
CREATE TABLE bridges (CNTY TEXT, CROSSES TEXT, MATL TEXT, YR_BUILT INTEGER, YR_REHAB INTEGER, LEN_FT INTEGER, WIDTH_FT REAL, SPANS INTEGER, LANES INTEGER, ADT INTEGER, COND TEXT, TOLL TEXT, OWNER TEXT);
INSERT INTO bridges SELECT pick('Marlow','Tipton','Greer','Osage','Pruitt'), pick('river','creek','railroad','highway','canal'), pick('steel','concrete','concrete','timber','masonry'), whole(1895,2023), NULL, whole(22,2400), amount(14,96), whole(1,14), pick(1,2,2,2,4,6), whole(40,62000), pick('good','good','fair','fair','poor'), CASE WHEN chance(0.1) THEN 'Y' ELSE 'N' END, pick('state','state','city','private') FROM n LIMIT 380;
UPDATE bridges SET YR_REHAB=whole(1990,2024) WHERE YR_BUILT<1985 AND chance(0.5);
