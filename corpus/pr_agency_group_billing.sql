-- A public relations agency: its people, practices and invoices.
CREATE TABLE clients (id INTEGER PRIMARY KEY, name TEXT, sector TEXT, city TEXT, country TEXT, signed_up DATE, account_lead_id INTEGER REFERENCES people(id));
INSERT INTO clients SELECT i, nth(i,'Aster','Brio','Cobalt','Dune','Ember','Fable','Grove')||' '||nth(i,'Hotels','Bank','Games','Drinks','Motors'), nth(i,'Travel','Finance','Tech','Consumer','Automotive'), nth(i,'Boston','Toronto','Dublin','Denver'), nth(i,'USA','Canada','Ireland','USA'), day('2020-01-01','2021-12-31'), whole(2,12) FROM n LIMIT 35;
CREATE TABLE invoices (id INTEGER PRIMARY KEY, client_id INTEGER REFERENCES clients(id), issued DATE, due DATE, paid DATE, billing_country TEXT, tax REAL, total REAL);
INSERT INTO invoices SELECT i, whole(1,32), day('2022-01-01','2024-12-31'), NULL,NULL,NULL,0,0 FROM n LIMIT 150;
CREATE TABLE services (id INTEGER PRIMARY KEY, name TEXT, category TEXT, card_rate REAL);
INSERT INTO services SELECT i, nth(i,'Press release','Launch event','Crisis plan','Media training','Roadshow','Brand audit','Op-ed','Gala night'), nth(i,'Media','Events','Advisory'), whole(5,30)*100 FROM n LIMIT 8;
CREATE TABLE invoice_items (id INTEGER PRIMARY KEY, invoice_id INTEGER REFERENCES invoices(id), service_id INTEGER REFERENCES services(id), rate REAL, quantity INTEGER);
INSERT INTO invoice_items SELECT i, CASE WHEN i<=150 THEN i ELSE whole(1,150) END, whole(1,7), whole(4,28)*100, whole(1,5) FROM n LIMIT 300;
UPDATE invoices SET total=(SELECT SUM(rate*quantity) FROM invoice_items WHERE invoice_id=invoices.id), due=date(issued,'+21 days'), paid=CASE WHEN chance(0.88) THEN date(issued,'+'||whole(3,70)||' days') END, billing_country=(SELECT country FROM clients WHERE clients.id=client_id);
UPDATE invoices SET tax=total*0.08;
CREATE TABLE offices (id INTEGER PRIMARY KEY, city TEXT, country TEXT, desks INTEGER);
INSERT INTO offices VALUES (1,'Chicago','USA',40),(2,'Montreal','Canada',20),(3,'London','UK',25);
CREATE TABLE practices (id INTEGER PRIMARY KEY, name TEXT, office_id INTEGER REFERENCES offices(id), director_id INTEGER REFERENCES people(id));
INSERT INTO practices SELECT i, nth(i,'Corporate','Digital','Public Affairs','Lifestyle','Healthcare'), nth(i,1,2,3), i+1 FROM n LIMIT 5;
CREATE TABLE people (id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, title TEXT, practice_id INTEGER REFERENCES practices(id), line_manager INTEGER REFERENCES people(id), salary REAL, started DATE, born DATE);
INSERT INTO people SELECT i, CASE WHEN i<9 THEN nth(i,'Vivian','Curtis','Paloma','Jonah','Thea','Miles','Odile','Grant') ELSE first_name() END, CASE WHEN i<9 THEN nth(i,'Ashe','Boyd','Cruz','Dent','Engel','Frost','Gagnon','Hale') ELSE last_name() END, CASE WHEN i<7 THEN 'Partner' ELSE pick('Publicist','Copywriter','Strategist') END, 1+(i+3)%5, CASE WHEN i=1 THEN NULL WHEN i<7 THEN 1 ELSE whole(2,6) END, whole(45,140)*1000, day('2018-01-01','2021-12-31'), day('1968-01-01','1999-01-01') FROM n LIMIT 48;
CREATE TABLE past_roles (person_id INTEGER REFERENCES people(id), title TEXT, practice_id INTEGER REFERENCES practices(id), ended DATE);
INSERT INTO past_roles SELECT 1+i%28, pick('Intern','Publicist','Copywriter'), whole(1,5), day('2022-01-01','2024-12-31') FROM n LIMIT 38;
