-- Houses measured before and after insulation work.
CREATE TABLE audit (htype TEXT, built INTEGER, floor_m2 INTEGER, nrooms INTEGER, occ INTEGER, fuel TEXT, insul TEXT, dbl_glaz TEXT, kwh_before INTEGER, kwh_after INTEGER, cost INTEGER, tenure TEXT, damp TEXT);
INSERT INTO audit SELECT pick('detached','terrace','flat','bungalow'), whole(1880,2010), whole(35,240), whole(2,9), whole(1,6), pick('gas','gas','oil','electric','wood'), pick('loft','cavity','external','underfloor'), pick('yes','yes','no'), whole(8000,30000), NULL, whole(300,11000), pick('owned','owned','rented','social'), pick('no','no','yes') FROM n LIMIT 350;
UPDATE audit SET kwh_after=kwh_before*whole(60,106)/100 WHERE chance(0.92);
