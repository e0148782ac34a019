-- A translation bureau's invoices, billed by the word, with receipts and credit notes.
CREATE TABLE client (id INTEGER PRIMARY KEY, name TEXT, industry TEXT, country TEXT, vat_number TEXT, parent_id INTEGER REFERENCES client(id));
INSERT INTO client VALUES (1,'Helvetia Pharma','Life sciences','Switzerland','CHE1102',NULL),(2,'Helvetia Diagnostics','Life sciences','Germany','DE8841',1),(3,'Rook & Partners','Legal','Ireland','IE5520',NULL),(4,'Pixelhaus Games','Gaming','Germany','DE1937',NULL),(5,'Pixelhaus Mobile','Gaming','Finland',NULL,4),(6,'Nordkraft','Energy','Norway',NULL,NULL),(7,'Atlas Patents','Legal','Belgium','BE7713',NULL),(8,'Helvetia Animal Health','Life sciences','Austria','AT3308',1),(9,'Vento Turbines','Energy','Portugal','PT6104',NULL);
CREATE TABLE linguist (id INTEGER PRIMARY KEY, name TEXT, native_language TEXT, is_freelance INTEGER, pay_per_word REAL);
INSERT INTO linguist VALUES (1,'Agnes Roth','German',0,0.07),(2,'Mateo Ibarra','Spanish',1,0.06),(3,'Keiko Mori','Japanese',1,0.11),(4,'Claire Huet','French',0,0.07),(5,'Piotr Lis','Polish',1,0.05),(6,'Yann Morel','French',1,0.08),(7,'Salma Nour','Arabic',1,0.09);
CREATE TABLE invoice (id INTEGER PRIMARY KEY, client_id INTEGER REFERENCES client(id), issued_on DATE, due_on DATE, status TEXT, rush_fee REAL, tax REAL, reminders_sent INTEGER);
INSERT INTO invoice SELECT i, whole(1,8), day('2023-06-01','2025-06-10'), NULL, pick('paid','paid','paid','sent','overdue','void'), pick(0,0,0,75,150), amount(0,380), pick(0,0,0,1,2,3) FROM n LIMIT 200;
UPDATE invoice SET due_on=date(issued_on,'+30 days');
CREATE TABLE invoice_line (id INTEGER PRIMARY KEY, invoice_id INTEGER REFERENCES invoice(id), service TEXT, source_lang TEXT, target_lang TEXT, words INTEGER, rate_per_word REAL, translator_id INTEGER REFERENCES linguist(id), reviewer_id INTEGER REFERENCES linguist(id));
INSERT INTO invoice_line SELECT i, (i-1)%200+1, pick('translation','translation','post-editing','subtitling'), pick('English','English','German','Italian'), pick('French','Spanish','Japanese','Polish','German'), whole(200,14000), amount(0.09,0.24), whole(1,6), pick(NULL,1,4,6) FROM n LIMIT 430;
UPDATE invoice_line SET target_lang='English' WHERE target_lang=source_lang;
CREATE TABLE receipt (id INTEGER PRIMARY KEY, invoice_id INTEGER REFERENCES invoice(id), received_on DATE, amount REAL, method TEXT);
INSERT INTO receipt SELECT NULL, id, min('2025-06-15',date(issued_on,'+'||whole(4,65)||' days')), round(rush_fee+tax+(SELECT SUM(words*rate_per_word) FROM invoice_line WHERE invoice_id=invoice.id),2), pick('wire','wire','card','SEPA') FROM invoice WHERE status='paid';
CREATE TABLE credit_note (id INTEGER PRIMARY KEY, invoice_id INTEGER REFERENCES invoice(id), raised_on DATE, amount REAL, reason TEXT);
INSERT INTO credit_note SELECT NULL, id, date(issued_on,'+4 days'), amount(30,400), pick('quality','late delivery','wrong word count') FROM invoice WHERE id%7=0;
