-- A developer portal: applications, the scopes they hold, endpoints and daily usage.
CREATE TABLE developer (developerid INTEGER PRIMARY KEY, devname TEXT, organisation TEXT, tier TEXT, registered DATE);
INSERT INTO developer SELECT i, CASE i WHEN 1 THEN 'Sana Idris' ELSE person() END, pick('Kiteworks','Moss Ltd','Parallax',NULL), pick('hobby','growth','partner'), day('2022-01-01','2025-01-01') FROM n LIMIT 20;
CREATE TABLE app (appid INTEGER PRIMARY KEY, appname TEXT, developerid INTEGER REFERENCES developer(developerid), environment TEXT, dailyquota INTEGER, suspended INTEGER, callbackurl TEXT);
INSERT INTO app SELECT i, nth(i,'Trip','Shop','Fleet','Cash','Chat','Crop')||nth(i,'Sync','Bot','Lens','Hub','Pilot'), CASE i WHEN 1 THEN 1 ELSE whole(1,16) END, pick('sandbox','live','live'), pick(1000,5000,20000), chance(0.15), CASE WHEN i%4>0 THEN '/hooks/'||i END FROM n LIMIT 30;
CREATE TABLE scope (scopeid INTEGER PRIMARY KEY, scopename TEXT, sensitive INTEGER);
INSERT INTO scope VALUES (1,'profile',0),(2,'payments',1),(3,'location',1),(4,'catalog',0),(5,'contacts',1),(6,'calendar',0);
CREATE TABLE appscope (appid INTEGER REFERENCES app(appid), scopeid INTEGER REFERENCES scope(scopeid), granted DATE, PRIMARY KEY(appid,scopeid));
INSERT OR IGNORE INTO appscope SELECT (i-1)%28+1, whole(1,5), day('2024-01-01','2025-06-01') FROM n LIMIT 80;
CREATE TABLE endpoint (endpointid INTEGER PRIMARY KEY, endpointname TEXT, verb TEXT, apiversion TEXT, scopeid INTEGER REFERENCES scope(scopeid), unitprice REAL, deprecated INTEGER);
INSERT INTO endpoint SELECT i, nth(i,'list','create','remove')||nth(i,'Orders','Users','Routes','Refunds','Items'), nth(i,'GET','POST','DELETE'), pick('v1','v2','v3'), whole(1,5), pick(0,0.001,0.01), i%4=0 FROM n LIMIT 15;
CREATE TABLE dailyusage (usageid INTEGER PRIMARY KEY, appid INTEGER REFERENCES app(appid), endpointid INTEGER REFERENCES endpoint(endpointid), usagedate DATE, requests INTEGER, errors INTEGER, latencyms INTEGER, bytesin INTEGER, bytesout INTEGER);
INSERT INTO dailyusage SELECT i, whole(1,26), whole(1,13), day('2025-02-01','2025-06-14'), whole(200,9000), pick(0,whole(1,190),whole(1,30)), whole(15,1400), whole(1000,900000), whole(1000,4000000) FROM n LIMIT 200;
