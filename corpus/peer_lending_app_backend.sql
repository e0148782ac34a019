-- A peer lending app: members borrow, other members fund them, and officers approve the loans.
CREATE TABLE members (member_id INTEGER PRIMARY KEY, username TEXT, country TEXT, birth_date DATE, joined_on DATE, credit_score INTEGER, invited_by INTEGER REFERENCES members(member_id));
INSERT INTO members SELECT i, nth(i,'otter','maple','comet','pixel','juno','basil','ember')||i, pick('Spain','Poland','Latvia','Ireland'), day('1960-01-01','2001-01-01'), day('2020-01-01','2021-12-31'), whole(480,820), CASE WHEN i>8 AND i%3 THEN (i%8)+1 END FROM n LIMIT 50;
CREATE TABLE officers (officer_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, country TEXT, hired_on DATE, supervisor_id INTEGER REFERENCES officers(officer_id));
INSERT INTO officers SELECT i, nth(i,'Ines','Marek','Liga','Conor','Paula','Janis','Aoife','Tomas'), nth(i,'Vidal','Sroka','Ozola','Doyle','Rey','Kalns','Byrne','Wrona'), pick('Spain','Poland','Latvia'), day('2017-01-01','2021-01-01'), nth(i,NULL,1,1,2,2,3,3,2) FROM n LIMIT 8;
CREATE TABLE purposes (purpose_id INTEGER PRIMARY KEY, label TEXT, max_amount REAL);
INSERT INTO purposes SELECT i, nth(i,'Education','Vehicle','Medical','Renovation','Wedding','Travel','Business','Solar'), whole(10,20)*1000 FROM n LIMIT 8;
CREATE TABLE loans (loan_id INTEGER PRIMARY KEY, borrower_id INTEGER REFERENCES members(member_id), approved_by INTEGER REFERENCES officers(officer_id), purpose_id INTEGER REFERENCES purposes(purpose_id), principal REAL, interest_rate REAL, term_months INTEGER, applied_on DATE, disbursed_on DATE, status TEXT);
INSERT INTO loans SELECT i, whole(1,38), whole(2,8), whole(1,7), whole(5,90)*100, amount(4,19), pick(12,24,36), day('2022-01-01','2024-11-01'), NULL, pick('active','active','repaid','repaid','defaulted') FROM n LIMIT 130;
UPDATE loans SET disbursed_on=date(applied_on,'+'||whole(1,40)||' days');
CREATE TABLE fundings (funding_id INTEGER PRIMARY KEY, loan_id INTEGER REFERENCES loans(loan_id), lender_id INTEGER REFERENCES members(member_id), amount REAL, funded_on DATE);
INSERT INTO fundings SELECT i, whole(1,124), whole(20,47), whole(1,20)*25, NULL FROM n LIMIT 340;
UPDATE fundings SET funded_on=(SELECT applied_on FROM loans l WHERE l.loan_id=fundings.loan_id);
CREATE TABLE instalments (instalment_id INTEGER PRIMARY KEY, loan_id INTEGER REFERENCES loans(loan_id), due_date DATE, paid_date DATE, amount_due REAL, amount_paid REAL, late_fee REAL);
INSERT INTO instalments SELECT i, whole(1,130), NULL, NULL, amount(80,400), 0, pick(0,0,0,15) FROM n LIMIT 400;
UPDATE instalments SET due_date=(SELECT date(disbursed_on,'+'||(1+instalment_id%5)||' months') FROM loans l WHERE l.loan_id=instalments.loan_id);
UPDATE instalments SET paid_date=date(due_date,pick(-4,-1,0,0,6,45)||' days'), amount_paid=amount_due WHERE chance(0.85);
