-- Bats netted at roosts, with a small table of the sites.
CREATE TABLE sites (site TEXT PRIMARY KEY, habitat TEXT, "alt.m" INTEGER, "dist.water" INTEGER, lit TEXT);
INSERT INTO sites SELECT nth(i,'Old Mill','Abbey','Quarry','Viaduct','Beech Wood','Lime Kiln','Weir','Tithe Barn','Ice House'), nth(i,'woodland','farmland','urban'), whole(15,420), whole(10,1500), nth(i,'yes','no') FROM n LIMIT 9;
CREATE TABLE bats (site TEXT REFERENCES sites(site), date TEXT, species TEXT, sex TEXT, stage TEXT, forearm REAL, mass REAL, "call.kHz" REAL, mites INTEGER, recap TEXT);
INSERT INTO bats SELECT pick('Old Mill','Abbey','Quarry','Viaduct','Beech Wood','Lime Kiln','Weir','Abbey'), day('2022-04-01','2025-06-14'), pick('pipistrelle','pipistrelle','noctule','serotine','barbastelle'), pick('M','F'), pick('adult','adult','juvenile'), amount(29,56), CASE WHEN chance(0.06) THEN NULL ELSE amount(4,34) END, amount(19,56), pick(0,0,1,2,5,9), pick('no','no','no','yes') FROM n LIMIT 400;
