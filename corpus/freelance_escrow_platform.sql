-- A freelance marketplace: clients, freelancers, skills, contracts and escrow payouts.
CREATE TABLE clients (client_id INTEGER PRIMARY KEY, company TEXT, country TEXT, payment_verified INTEGER);
INSERT INTO clients SELECT i, nth(i,'Acorn Media','Bolt Freight','Cinder Games','Dune Travel','Ember Foods','Fjord Bank','Gale Energy','Halo Dental','Indigo Press','Jetty Labs'), nth(i,'Sweden','Australia','France'), i%4>0 FROM n LIMIT 10;
CREATE TABLE freelancers (freelancer_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, country TEXT, hourly_rate REAL, level TEXT, available INTEGER, joined_on DATE);
INSERT INTO freelancers SELECT i, CASE i WHEN 1 THEN 'Dmitri' WHEN 2 THEN 'Leila' ELSE first_name() END, last_name(), pick('Poland','Egypt','Brazil','Vietnam','France'), whole(15,120), pick('junior','intermediate','expert'), chance(0.6), day('2019-01-01','2023-12-31') FROM n LIMIT 40;
CREATE TABLE skills (skill_id INTEGER PRIMARY KEY, skill_name TEXT, field TEXT);
INSERT INTO skills VALUES (1,'React','Engineering'),(2,'Django','Engineering'),(3,'Illustration','Creative'),(4,'Copywriting','Marketing'),(5,'SEO','Marketing'),(6,'Animation','Creative'),(7,'Fortran','Engineering');
CREATE TABLE freelancer_skills (freelancer_id INTEGER REFERENCES freelancers(freelancer_id), skill_id INTEGER REFERENCES skills(skill_id), years_experience INTEGER);
INSERT INTO freelancer_skills SELECT (i-1)%38+1, (i-1)/38*2+whole(1,2), whole(1,14) FROM n LIMIT 90;
CREATE TABLE contracts (contract_id INTEGER PRIMARY KEY, client_id INTEGER REFERENCES clients(client_id), freelancer_id INTEGER REFERENCES freelancers(freelancer_id), title TEXT, budget REAL, status TEXT, started_on DATE, ended_on DATE, rating INTEGER);
INSERT INTO contracts SELECT i, whole(1,9), (i-1)%34+1-(i>100)*((i-1)%34/2), pick('Logo','Landing page','Mobile app','Newsletter','Dashboard')||' '||pick('redesign','build','audit'), whole(3,90)*100, pick('active','completed','completed','disputed'), day('2024-01-01','2025-04-01'), NULL, NULL FROM n LIMIT 150;
UPDATE contracts SET ended_on=date(started_on,'+'||whole(5,70)||' days'), rating=pick(2,3,4,5,5,NULL) WHERE status='completed';
CREATE TABLE payouts (payout_id INTEGER PRIMARY KEY, contract_id INTEGER REFERENCES contracts(contract_id), gross_amount REAL, platform_fee REAL, state TEXT, method TEXT, created_at DATETIME);
INSERT INTO payouts SELECT i, whole(1,140), amount(80,2500), 0, pick('released','released','released','held','reversed'), pick('bank transfer','Payoneer','PayPal'), moment('2024-01-15','2025-06-15') FROM n LIMIT 380;
UPDATE payouts SET platform_fee=round(gross_amount*pick(0.05,0.1,0.2),2);
