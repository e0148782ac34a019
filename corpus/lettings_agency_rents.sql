-- A lettings agency: landlords, homes, tenancies, rent due and repairs.
CREATE TABLE landlords (id INTEGER PRIMARY KEY, name TEXT, country TEXT, fee_pct REAL);
INSERT INTO landlords SELECT i, nth(i,'Moira Gault','Redbrick Holdings','Anil Sethi','Pierre Lacan','Oakline Estates','Joan Tripp','Wei Lam','Hugh Darcy','Ines Prado','Canal Homes Ltd'), nth(i,'UK','UK','UK','France','UK','Spain'), pick(8,10,12) FROM n LIMIT 10;
CREATE TABLE negotiators (id INTEGER PRIMARY KEY, name TEXT, branch TEXT, manager_id INTEGER REFERENCES negotiators(id));
INSERT INTO negotiators VALUES (1,'Carol Finch','City',NULL),(2,'Dev Rana','City',1),(3,'Tess Moody','North',1),(4,'Lewis Platt','North',3),(5,'Abi Stone','North',3);
CREATE TABLE properties (id INTEGER PRIMARY KEY, address TEXT, area TEXT, type TEXT, bedrooms INTEGER, furnished INTEGER, advertised_rent REAL, epc_rating TEXT, landlord_id INTEGER REFERENCES landlords(id));
INSERT INTO properties SELECT i, i||' '||nth(i,'Ash Grove','Mill Lane','Victoria Road','Kirk Street','Park View'), pick('Headingley','Armley','Roundhay','Chapel Allerton'), pick('flat','flat','terrace','semi','studio'), whole(1,5), chance(0.5), whole(24,80)*25, pick('B','C','C','D','E',NULL), whole(1,9) FROM n LIMIT 70;
CREATE TABLE tenancies (id INTEGER PRIMARY KEY, property_id INTEGER REFERENCES properties(id), negotiator_id INTEGER REFERENCES negotiators(id), tenant_name TEXT, start_date TEXT, end_date TEXT, monthly_rent REAL, deposit REAL, has_pets INTEGER);
INSERT INTO tenancies SELECT i, whole(1,64), whole(2,5), person(), d, CASE WHEN d<'2024-03-01' THEN date(d,'+'||whole(180,450)||' days') END, whole(24,76)*25, whole(14,44)*50, chance(0.2) FROM (SELECT i, day('2022-01-01','2025-06-14') d FROM n LIMIT 130 OFFSET 0);
CREATE TABLE rent_charges (id INTEGER PRIMARY KEY, tenancy_id INTEGER REFERENCES tenancies(id), due_date TEXT, paid_date TEXT, amount REAL, late_fee REAL);
INSERT INTO rent_charges SELECT i, whole(1,130), d, CASE WHEN chance(0.88) THEN date(d,whole(-4,9)||' days') END, whole(24,76)*25, pick(0,0,0,25) FROM (SELECT i, day('2023-01-01','2025-06-05') d FROM n LIMIT 600 OFFSET 0);
CREATE TABLE repairs (id INTEGER PRIMARY KEY, property_id INTEGER REFERENCES properties(id), problem TEXT, reported_on TEXT, fixed_on TEXT, cost REAL);
INSERT INTO repairs SELECT i, whole(6,70), pick('boiler','damp','leak','electrics','locks'), d, CASE WHEN chance(0.85) THEN date(d,'+'||whole(0,25)||' days') END, amount(40,900) FROM (SELECT i, day('2023-01-01','2025-05-20') d FROM n LIMIT 180 OFFSET 0);
