-- A credit union's branches, members, accounts, postings and transfers.
CREATE TABLE branch (branch_id INTEGER PRIMARY KEY, branch_name TEXT, province TEXT, manager TEXT, has_atm INTEGER);
INSERT INTO branch VALUES (1,'Moose Jaw','Saskatchewan','Doreen Falk',1),(2,'Brandon','Manitoba','Ravi Gill',1),(3,'Swift Current','Saskatchewan','Ken Wiebe',0),(4,'Lethbridge','Alberta','Joy Cardinal',1),(5,'Camrose','Alberta','Al Dyck',0);
CREATE TABLE member (member_id INTEGER PRIMARY KEY, given_name TEXT, family_name TEXT, birth_date DATE, occupation TEXT, annual_income REAL, credit_score INTEGER, branch_id INTEGER REFERENCES branch(branch_id));
INSERT INTO member SELECT i, CASE WHEN i<4 THEN nth(i,'Edna','Russell','Marcy') ELSE first_name() END, CASE WHEN i<4 THEN nth(i,'Friesen','Tkachuk','Lavoie') ELSE last_name() END, day('1940-01-01','2006-01-01'), pick('farmer','farmer','nurse','teacher','retired','trucker','student'), whole(12,160)*1000, CASE WHEN chance(0.9) THEN whole(520,850) END, whole(1,4) FROM n LIMIT 85;
CREATE TABLE account (account_no INTEGER PRIMARY KEY, member_id INTEGER REFERENCES member(member_id), account_type TEXT, opened_on DATE, closed_on DATE, balance REAL, overdraft_limit REAL, interest_rate REAL, is_joint INTEGER);
INSERT INTO account SELECT 100+i, (i-1)%78+1, pick('chequing','chequing','savings','term deposit'), day('2010-01-01','2023-12-31'), CASE WHEN chance(0.1) THEN day('2024-06-01','2025-06-01') END, amount(200,48000), 0, amount(0.5,4.8), chance(0.25) FROM n LIMIT 150;
UPDATE account SET balance=amount(-1500,5000), overdraft_limit=pick(0,500,1000), interest_rate=0 WHERE account_type='chequing';
CREATE TABLE posting (posting_id INTEGER PRIMARY KEY, account_no INTEGER REFERENCES account(account_no), posted_at DATETIME, kind TEXT, channel TEXT, amount REAL);
INSERT INTO posting SELECT i, whole(101,238), moment('2024-01-01','2025-06-15'), pick('deposit','deposit','withdrawal','withdrawal','fee','interest'), pick('teller','ATM','online','mobile'), amount(20,3500) FROM n LIMIT 600;
UPDATE posting SET amount=amount(1,45) WHERE kind IN ('fee','interest');
CREATE TABLE transfer (transfer_id INTEGER PRIMARY KEY, from_account INTEGER REFERENCES account(account_no), to_account INTEGER REFERENCES account(account_no), sent_on DATE, amount REAL, memo TEXT);
INSERT INTO transfer SELECT i, whole(101,115), whole(116,135), day('2024-01-01','2025-06-15'), whole(1,120)*25, pick('rent','seed','gift','tuition',NULL) FROM n LIMIT 160;
