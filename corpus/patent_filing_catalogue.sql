-- A searchable catalogue of patents, inventors, owners and technology fields.
CREATE TABLE assignee (assignee_id INTEGER PRIMARY KEY, org_name TEXT, org_type TEXT, country TEXT, employees INTEGER);
INSERT INTO assignee SELECT i, nth(i,'Veltron','Okabe Works','Norrland Institute','Brightcell','Ferrum','Tidal College','Aerolith','Monsoon Labs','Quill Robotics'), nth(i,'company','company','university'), nth(i,'Sweden','Japan','India','Israel'), whole(40,9000) FROM n LIMIT 9;
CREATE TABLE attorney (attorney_id INTEGER PRIMARY KEY, attorney_name TEXT, firm TEXT);
INSERT INTO attorney SELECT i, person(), nth(i,'Marks Lane','Hobb Partners','Crane Legal') FROM n LIMIT 8;
CREATE TABLE patent (patent_id INTEGER PRIMARY KEY, title TEXT, assignee_id INTEGER REFERENCES assignee(assignee_id), attorney_id INTEGER REFERENCES attorney(attorney_id), filed_date DATE, granted_date DATE, status TEXT, claim_count INTEGER, citation_count INTEGER, filing_fee REAL, renewal_fee REAL);
INSERT INTO patent SELECT i, nth(i,'Folding','Cooled','Magnetic','Wireless','Porous','Modular','Silent','Optical','Flexible')||' '||nth(i,'valve','battery','antenna','hinge','filter','rotor','sensor','pump'), whole(1,8), whole(1,7), day('2016-01-01','2022-06-01'), NULL, pick('granted','granted','pending','rejected'), whole(3,40), pick(0,whole(1,90),whole(1,30)), whole(300,2000), whole(100,1500) FROM n LIMIT 72;
UPDATE patent SET granted_date=date(filed_date,'+'||whole(300,1090)||' days') WHERE status='granted';
CREATE TABLE inventor (inventor_id INTEGER PRIMARY KEY, given_name TEXT, surname TEXT, residence TEXT, has_phd INTEGER);
INSERT INTO inventor SELECT i, first_name(), CASE i WHEN 1 THEN 'Lindqvist' ELSE last_name() END, pick('Lund','Kyoto','Chennai','Haifa'), chance(0.5) FROM n LIMIT 36;
CREATE TABLE patent_inventor (patent_id INTEGER REFERENCES patent(patent_id), inventor_id INTEGER REFERENCES inventor(inventor_id), is_lead INTEGER, PRIMARY KEY(patent_id,inventor_id));
INSERT OR IGNORE INTO patent_inventor SELECT CASE WHEN i<=72 THEN i ELSE whole(1,72) END, whole(1,33), i<=72 FROM n LIMIT 185;
CREATE TABLE field (field_id INTEGER PRIMARY KEY, field_name TEXT);
INSERT INTO field SELECT i, nth(i,'Energy','Medicine','Transport','Computing','Materials','Textiles') FROM n LIMIT 6;
CREATE TABLE patent_field (patent_id INTEGER REFERENCES patent(patent_id), field_id INTEGER REFERENCES field(field_id), PRIMARY KEY(patent_id,field_id));
INSERT OR IGNORE INTO patent_field SELECT whole(1,72), whole(1,5) FROM n LIMIT 150;
