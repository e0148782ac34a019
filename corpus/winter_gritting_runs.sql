-- A highways department's winter gritting, with prefixed names.
CREATE TABLE tbl_Yard (YardRef INTEGER PRIMARY KEY, strYardName TEXT, strForeman TEXT, lngSaltStock INTEGER, lngSaltCapacity INTEGER, blnCovered INTEGER);
INSERT INTO tbl_Yard VALUES (1,'Alnwick','Bob Tweddle',1400,4000,1),(2,'Hexham','Sue Charlton',0,2500,0),(3,'Morpeth','Ian Dodds',3100,5000,1),(4,'Wooler','Meg Straker',450,1200,0);
CREATE TABLE tbl_Gritter (GritterRef INTEGER PRIMARY KEY, strNickname TEXT, strMake TEXT, YardRef INTEGER REFERENCES tbl_Yard(YardRef), dblHopperTonnes REAL, blnPlough INTEGER, dtmBought DATE);
INSERT INTO tbl_Gritter SELECT i, nth(i,'Salty Sue','Grit Expectations','Snowbelle','Old Faithful','Frosty','Snow Patrol','Big Thaw','Icebreaker','Sprinkles'), nth(i,'Econ','Volvo','Scania'), nth(i,1,2,3,4), pick(6,9,12), i%3>0, day('2010-01-01','2023-09-01') FROM n LIMIT 9;
CREATE TABLE tbl_Route (RouteRef INTEGER PRIMARY KEY, strRouteName TEXT, strPriority TEXT, dblMiles REAL, lngMaxHeightM INTEGER, StartYardRef INTEGER REFERENCES tbl_Yard(YardRef), EndYardRef INTEGER REFERENCES tbl_Yard(YardRef), blnBusRoute INTEGER);
INSERT INTO tbl_Route SELECT i, nth(i,'Coast Road','Military Road','Cheviot Loop','Town Centre','Allendale Tops','Bypass','Forest Drive','Valley Link'), nth(i,'Primary','Primary','Secondary'), amount(14,62), whole(20,560), nth(i,1,2,4,3), nth(i,3,2,1,3,4), i%2 FROM n LIMIT 8;
CREATE TABLE tbl_Operative (OpRef INTEGER PRIMARY KEY, strOpName TEXT, blnAgency INTEGER, curStandbyPay REAL);
INSERT INTO tbl_Operative SELECT i, nth(i,'Alan Robson','Kay Milburn','Stu Nixon','Jan Heron','Tam Elliot','Vic Storey','Liz Hedley'), i%3=0, whole(6,14)*10 FROM n LIMIT 7;
CREATE TABLE tbl_Run (RunRef INTEGER PRIMARY KEY, RouteRef INTEGER REFERENCES tbl_Route(RouteRef), GritterRef INTEGER REFERENCES tbl_Gritter(GritterRef), OpRef INTEGER REFERENCES tbl_Operative(OpRef), dtmOut DATETIME, dtmBack DATETIME, dblRoadTemp REAL, dblAirTemp REAL, lngSnowCm INTEGER, dblSaltUsed REAL, dblFuelLtr REAL, blnAborted INTEGER);
INSERT INTO tbl_Run SELECT i, whole(1,8), whole(1,8), whole(1,7), pick(moment('2023-11-01','2024-03-30'),moment('2024-11-01','2025-03-30')), NULL, amount(-9,2), amount(-11,4), pick(0,0,0,whole(1,25)), amount(2,9), amount(18,70), chance(.06) FROM n LIMIT 200;
UPDATE tbl_Run SET dtmBack=datetime(dtmOut,'+'||whole(70,260)||' minutes');
