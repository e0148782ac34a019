-- A river charity's volunteers, clean-up days and sign-ups, with prefixed names.
CREATE TABLE t_volunteer (vol_id INTEGER PRIMARY KEY, vol_first TEXT, vol_last TEXT, vol_dob DATE, vol_joined DATE, vol_firstaid INTEGER, vol_drives INTEGER, vol_team TEXT);
INSERT INTO t_volunteer VALUES (1,'Ruth','Ingram','1958-04-12','2016-05-01',1,1,'Otters'),(2,'Callum','Frith','1994-09-30','2019-03-17',1,0,'Herons'),(3,'Bisi','Lawal','1987-01-22','2020-08-08',0,1,'Kingfishers');
INSERT INTO t_volunteer SELECT i+3, first_name(), last_name(), day('1948-01-01','2010-12-31'), day('2018-01-01','2025-06-01'), chance(0.3), chance(0.6), pick('Otters','Herons','Kingfishers',NULL) FROM n LIMIT 67;
CREATE TABLE t_site (sit_id INTEGER PRIMARY KEY, sit_name TEXT, sit_river TEXT, sit_bank_km REAL, sit_parking INTEGER);
INSERT INTO t_site VALUES (1,'Mill Weir','Aire',1.2,1),(2,'Tannery Bridge','Aire',0.6,0),(3,'Willow Bend','Calder',2.4,1),(4,'Lock Island','Calder',0.9,0),(5,'Abbey Meadows','Wharfe',3.1,1),(6,'Gasworks Reach','Aire',1.7,0);
CREATE TABLE t_cleanup (cln_id INTEGER PRIMARY KEY, cln_sit_id INTEGER REFERENCES t_site, cln_leader_id INTEGER REFERENCES t_volunteer, cln_date DATE, cln_weather TEXT, cln_bags INTEGER, cln_litter_kg REAL, cln_recycled_kg REAL, cln_skip_cost REAL);
INSERT INTO t_cleanup SELECT i, whole(1,5), whole(1,5), day('2023-01-01','2025-06-14'), pick('sunny','cloudy','rain'), whole(5,60), amount(60,420), amount(5,58), pick(NULL,90,140,210) FROM n LIMIT 110;
CREATE TABLE t_signup (sgn_id INTEGER PRIMARY KEY, sgn_cln_id INTEGER REFERENCES t_cleanup, sgn_vol_id INTEGER REFERENCES t_volunteer, sgn_role TEXT, sgn_attended INTEGER, sgn_hours REAL, sgn_expenses REAL);
INSERT INTO t_signup SELECT i, whole(1,110), whole(1,63), pick('picker','picker','wader','sorter','marshal'), chance(0.82), NULL, NULL FROM n LIMIT 600;
UPDATE t_signup SET sgn_hours=whole(2,12)/2.0, sgn_expenses=pick(0,0,amount(2,18)) WHERE sgn_attended=1;
