-- A firm that services heating systems. Jobs store their billed amount.
CREATE TABLE tbl_job (job_no INTEGER PRIMARY KEY, client_no INTEGER REFERENCES tbl_client(client_no), eng_no INTEGER REFERENCES tbl_engineer(eng_no), job_type TEXT, job_date DATE, paid_date DATE, duration_mins INTEGER, amount REAL, vat REAL);
CREATE TABLE tbl_job_item (job_no INTEGER REFERENCES tbl_job(job_no), part_no INTEGER REFERENCES tbl_part(part_no), qty INTEGER, unit_charge REAL);
CREATE TABLE tbl_part (part_no INTEGER PRIMARY KEY, part_name TEXT, part_group TEXT, vendor_no INTEGER REFERENCES tbl_vendor(vendor_no), cost_price REAL, book_price REAL, qty_on_hand INTEGER, reorder_level INTEGER);
CREATE TABLE tbl_vendor (vendor_no INTEGER PRIMARY KEY, vendor_name TEXT, town TEXT);
CREATE TABLE tbl_engineer (eng_no INTEGER PRIMARY KEY, forename TEXT, surname TEXT, town TEXT, start_date DATE, dob DATE, depot_no INTEGER REFERENCES tbl_depot(depot_no));
CREATE TABLE tbl_depot (depot_no INTEGER PRIMARY KEY, depot_name TEXT, head_eng_no INTEGER REFERENCES tbl_engineer(eng_no));
CREATE TABLE tbl_client (client_no INTEGER PRIMARY KEY, client_name TEXT, town TEXT, sector TEXT, client_since DATE);
INSERT INTO tbl_depot SELECT i, nth(i,'Riverside','Hilltop','Docks'), i FROM n WHERE i<=3;
INSERT INTO tbl_engineer SELECT i, nth(i,'Alec','Bryn','Cara','Dev','Esme','Finn','Gwen','Huw','Isla','Joss'), last_name(), pick('Perth','Dundee','Stirling'), day('2012-01-01','2018-12-01'), day('1962-01-01','1995-01-01'), 1+(i-1)%3 FROM n WHERE i<=10;
INSERT INTO tbl_vendor SELECT i, nth(i,'Thermex','Flowline','Calora','Ventrix'), nth(i,'Glasgow','Perth') FROM n WHERE i<=4;
INSERT INTO tbl_client SELECT i, CASE WHEN i=1 THEN 'Moira Tait' ELSE person() END, nth(i,'Perth','Dundee','Stirling','Crieff','Forfar'), nth(i,'Domestic','Landlord','Commercial'), day('2015-01-01','2019-01-01') FROM n WHERE i<=50;
INSERT INTO tbl_part SELECT i, nth((i+3)/4,'Compact','Standard','Heavy','Smart','Eco','Twin')||' '||nth(i,'Valve','Pump','Filter','Thermostat'), nth(i,'Valves','Pumps','Filters','Controls'), whole(1,4), amount(15,70), amount(80,160), whole(0,30), whole(4,12) FROM n WHERE i<=24;
INSERT INTO tbl_job SELECT i, whole(1,45), whole(1,9), pick('Repair','Repair','Service','Install'), day('2019-01-01','2022-12-31'), NULL, whole(30,400), 0, 0 FROM n WHERE i<=190;
INSERT INTO tbl_job_item SELECT CASE WHEN i<=190 THEN i ELSE whole(1,190) END, whole(1,20), whole(1,4), amount(60,170) FROM n WHERE i<=360;
UPDATE tbl_job SET amount=(SELECT ROUND(SUM(qty*unit_charge),2) FROM tbl_job_item x WHERE x.job_no=tbl_job.job_no), paid_date=CASE WHEN chance(0.88) THEN date(job_date,'+'||whole(1,55)||' days') END;
UPDATE tbl_job SET vat=ROUND(amount*0.2,2);
