-- An electronic signature service: accounts, users, templates, envelopes and their signers.
CREATE TABLE accounts (id INTEGER PRIMARY KEY, company_name TEXT, industry TEXT, plan TEXT, country TEXT, monthly_fee REAL, created_at DATE);
INSERT INTO accounts SELECT i, nth(i,'Alder Homes','Brightside Legal','Corvid Labs','Dunmore Finance','Elmgate Realty','Foxglove Health','Granite Partners','Heron Software','Ivory Lending','Juno Clinics'), nth(i,'Property','Legal','Technology','Banking','Property','Healthcare','Legal','Technology','Banking','Healthcare'), nth(i,'Starter','Business','Enterprise'), nth(i,'Canada','Ireland','Germany','Canada'), nth(i,29,120,480)+i, day('2021-01-01','2023-12-01') FROM n LIMIT 10;
CREATE TABLE users (id INTEGER PRIMARY KEY, account_id INTEGER REFERENCES accounts(id), full_name TEXT, email TEXT, role TEXT, mfa_enabled INTEGER, last_login_at DATETIME);
INSERT INTO users SELECT i, (i-1)%9+1, CASE i WHEN 1 THEN 'Greta Holm' WHEN 2 THEN 'Rafael Pinto' ELSE person() END, 'user'||i||pick('@gmail.com','@workmail.io'), pick('admin','member','member','viewer'), chance(0.55), CASE WHEN i%9>0 THEN moment('2024-09-01','2025-06-15') END FROM n LIMIT 45;
CREATE TABLE templates (id INTEGER PRIMARY KEY, title TEXT, category TEXT, page_count INTEGER);
INSERT INTO templates VALUES (1,'Mutual NDA','Compliance',3),(2,'Offer Letter','Hiring',2),(3,'Residential Lease','Rental',18),(4,'Master Services Agreement','Sales',24),(5,'Order Form','Sales',1),(6,'Contractor Agreement','Hiring',9),(7,'Photo Release','Compliance',4);
CREATE TABLE envelopes (id INTEGER PRIMARY KEY, sender_id INTEGER REFERENCES users(id), template_id INTEGER REFERENCES templates(id), status TEXT, contract_value REAL, sent_at DATETIME, completed_at DATETIME);
INSERT INTO envelopes SELECT i, whole(1,38), whole(1,6), pick('completed','completed','completed','pending','declined','voided'), amount(200,50000), moment('2024-01-01','2025-06-14'), NULL FROM n LIMIT 400;
UPDATE envelopes SET completed_at=datetime(sent_at,'+'||whole(1,140)||' hours') WHERE status='completed';
CREATE TABLE signers (id INTEGER PRIMARY KEY, envelope_id INTEGER REFERENCES envelopes(id), signer_name TEXT, auth_method TEXT, reminders_sent INTEGER, device TEXT);
INSERT INTO signers SELECT i, whole(1,400), person(), pick('link','SMS','passport'), whole(0,5), pick('phone','desktop','tablet',NULL) FROM n LIMIT 600;
