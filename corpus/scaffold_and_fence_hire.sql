-- Hires scaffolding and fencing to contractors' sites, by the week.
CREATE TABLE contractor (contractor_no INTEGER PRIMARY KEY, firm TEXT, office_town TEXT, credit_limit REAL, credit_rating TEXT, account_stopped TEXT);
INSERT INTO contractor SELECT i, nth(i,'Keel','Marlow','Denby','Apex')||' '||nth(i,'Homes','Roofing','Civils'), nth(i,'Reading','Slough','Swindon'), whole(5,60)*1000, nth(i,'Good','Fair','Good','Poor'), nth(i,'N','N','N','Y','N') FROM n LIMIT 12;
CREATE TABLE site (site_no INTEGER PRIMARY KEY, contractor_no INTEGER REFERENCES contractor, site_name TEXT, town TEXT, foreman TEXT, storeys INTEGER);
INSERT INTO site SELECT i, i%11+1, nth(i,'Mill','Station','Church','Canal','Abbey')||' '||nth(i,'Road','Wharf','Court','Gardens','Street','Mews'), pick('Reading','Oxford','Slough','Newbury'), person(), whole(1,12) FROM n LIMIT 30;
CREATE TABLE estimator (estimator_no INTEGER PRIMARY KEY, name TEXT, reports_to_no INTEGER REFERENCES estimator, yard TEXT, joined DATE, salary REAL);
INSERT INTO estimator SELECT i, nth(i,'Barry Stott','Nina Cope','Col Reilly','Zara Butt','Ed Lamb'), nth(i,NULL,1,1,2,2), nth(i,'Theale','Didcot'), day('2010-01-01','2023-12-01'), whole(30,65)*1000 FROM n LIMIT 5;
CREATE TABLE component_group (group_no INTEGER PRIMARY KEY, group_name TEXT);
INSERT INTO component_group VALUES (1,'Scaffold'),(2,'Fencing'),(3,'Propping');
CREATE TABLE component (component_no INTEGER PRIMARY KEY, description TEXT, group_no INTEGER REFERENCES component_group, material TEXT, kg REAL, tariff_per_week REAL, new_cost REAL, qty_in_yard INTEGER, qty_on_hire INTEGER);
INSERT INTO component SELECT i, nth(i,'Long Tube','Mesh Panel','Steel Prop','Toe Board','Rubber Foot','Needle Beam','Ladder','Vehicle Gate','Strongboy','Stair Tower','Hoarding Sheet','Sole Plate'), nth(i,1,2,3), nth(i,'Steel','Steel','Aluminium','Timber'), amount(2,60), amount(0.5,9), amount(10,300), nth(i,800,150,0,420,60), whole(20,700) FROM n LIMIT 12;
CREATE TABLE hire (hire_no INTEGER PRIMARY KEY, site_no INTEGER REFERENCES site, estimator_no INTEGER REFERENCES estimator, on_hire_date DATE, off_hire_date DATE, erection_charge REAL, dismantle_charge REAL);
INSERT INTO hire SELECT i, i%28+1, whole(1,5), day('2023-06-01','2025-06-10'), NULL, whole(2,40)*50, whole(1,20)*50 FROM n LIMIT 90;
UPDATE hire SET off_hire_date=date(on_hire_date,'+'||whole(7,110)||' days') WHERE on_hire_date<'2025-02-15';
CREATE TABLE hire_line (hire_no INTEGER REFERENCES hire, component_no INTEGER REFERENCES component, qty INTEGER, charge_each REAL);
INSERT INTO hire_line SELECT i%90+1, whole(1,11), whole(2,120), amount(3,50) FROM n LIMIT 190;
