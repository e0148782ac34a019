-- A harbour fish auction: boats land their catch, which is sold in lots by the kilo.
CREATE TABLE port (port_id INTEGER PRIMARY KEY, port_nm TEXT, ctry TEXT);
INSERT INTO port VALUES (1,'Peterhead','Scotland'),(2,'Lerwick','Scotland'),(3,'Newlyn','England'),(4,'Killybegs','Ireland'),(5,'Hanstholm','Denmark');
CREATE TABLE vsl (vsl_id INTEGER PRIMARY KEY, vsl_nm TEXT, skpr_nm TEXT, len_m REAL, gear TEXT, built_yr INTEGER, home_port_id INTEGER REFERENCES port(port_id));
INSERT INTO vsl VALUES (1,'Ocean Harvest','Angus Buchan',28,'trawl',2008,1),(2,'Silver Dawn','Magnus Leask',23.5,'seine',1996,2),(3,'Girl Rona','Pete Trewin',9.8,'pots',1987,3),(4,'Northern Star','Sean Boyle',34,'trawl',2017,4),(5,'Freja','Lars Holm',19,'gillnet',2003,5),(6,'Boy Callum','Iain Strachan',11.5,'pots',2012,1),(7,'Guiding Light','Ruth Isbister',26,'trawl',2020,2),(8,'Kittiwake','Jo Penrose',8.2,'longline',1979,3);
CREATE TABLE spc (spc_id INTEGER PRIMARY KEY, spc_nm TEXT, spc_grp TEXT, min_size_cm INTEGER, quota_flg INTEGER);
INSERT INTO spc VALUES (1,'Cod','whitefish',35,1),(2,'Haddock','whitefish',30,1),(3,'Hake','whitefish',27,1),(4,'Mackerel','pelagic',20,1),(5,'Herring','pelagic',20,1),(6,'Lemon Sole','flatfish',25,0),(7,'Turbot','flatfish',30,0),(8,'Brown Crab','shellfish',15,0),(9,'Scallop','shellfish',10,0),(10,'Halibut','flatfish',NULL,0);
CREATE TABLE byr (byr_id INTEGER PRIMARY KEY, byr_nm TEXT, byr_typ TEXT);
INSERT INTO byr VALUES (1,'Nordsea Foods','processor'),(2,'Quayside Fish','fishmonger'),(3,'Mariscos Vigo','exporter'),(4,'The Lobster Pot','restaurant'),(5,'Coldwater Ltd','processor'),(6,'Harbour Fry','restaurant');
CREATE TABLE lndg (lndg_id INTEGER PRIMARY KEY, vsl_id INTEGER REFERENCES vsl(vsl_id), lndg_port_id INTEGER REFERENCES port(port_id), sail_ts TEXT, lndg_ts TEXT, fuel_ltr INTEGER, harbour_dues REAL);
INSERT INTO lndg SELECT i, whole(1,7), whole(1,4), datetime(t,'-'||whole(8,170)||' hours'), t, whole(120,9000), amount(30,420) FROM (SELECT i, moment('2023-01-01','2025-06-15') t FROM n LIMIT 220 OFFSET 0);
CREATE TABLE lot (lot_id INTEGER PRIMARY KEY, lndg_id INTEGER REFERENCES lndg(lndg_id), spc_id INTEGER REFERENCES spc(spc_id), byr_id INTEGER REFERENCES byr(byr_id), grade TEXT, wt_kg REAL, prc_kg REAL, box_cnt INTEGER);
INSERT INTO lot SELECT i, 1+i%220, whole(1,9), whole(1,5), pick('E','A','A','B'), whole(20,1500), amount(0.9,14), whole(1,38) FROM n LIMIT 600;
