-- Sells seats on recorded courses to learners, who each have a success coach.
CREATE TABLE employees (employee_id INTEGER PRIMARY KEY, full_name TEXT, role TEXT, city TEXT, country TEXT, hired_on DATE, salary INTEGER, manager_id INTEGER REFERENCES employees);
INSERT INTO employees SELECT i, nth(i,'Vera Lang','Noel Diaz','Asha Rao','Piet Smit','Cleo Hart','Remy Roux','Tess Bell','Igor Malik'), nth(i,'Head of Sales','Manager','Coach','Coach','Coach','Coach','Coach','Editor'), nth(i,'Berlin','Madrid','Leeds'), nth(i,'Germany','Spain','UK'), date('2019-02-01','+'||(i*200)||' days'), whole(35,90)*1000, nth(i,NULL,1,2,2,2,1,2,1) FROM n LIMIT 8;
CREATE TABLE learners (learner_id INTEGER PRIMARY KEY, full_name TEXT, company TEXT, city TEXT, country TEXT, signed_up DATE, coach_id INTEGER REFERENCES employees);
INSERT INTO learners SELECT i, CASE i WHEN 1 THEN 'Dina Wolfe' ELSE person() END, pick(NULL,'Brightly','Norvik','Tandem'), nth(i,'Berlin','Madrid','Leeds','Pune','Recife','Munich'), nth(i,'Germany','Spain','UK','India','Brazil','Germany'), day('2019-01-01','2020-12-31'), whole(3,7) FROM n LIMIT 50;
CREATE TABLE purchases (purchase_id INTEGER PRIMARY KEY, learner_id INTEGER REFERENCES learners, purchased_on DATE, bill_city TEXT, bill_country TEXT, payment_method TEXT, vat REAL, amount REAL);
INSERT INTO purchases SELECT i, whole(1,45), day('2021-01-01','2024-12-31'), NULL,NULL,pick('Card','PayPal','Transfer'),0,0 FROM n LIMIT 170;
CREATE TABLE purchase_lines (line_id INTEGER PRIMARY KEY, purchase_id INTEGER REFERENCES purchases, course_id INTEGER REFERENCES courses, seats INTEGER, seat_price REAL, discount REAL);
INSERT INTO purchase_lines SELECT i, CASE WHEN i<=170 THEN i ELSE whole(1,170) END, whole(1,25), whole(1,5), whole(20,120), pick(0,0,0.1,0.25) FROM n LIMIT 340;
CREATE TABLE courses (course_id INTEGER PRIMARY KEY, title TEXT, pathway_id INTEGER REFERENCES pathways, instructor_id INTEGER REFERENCES instructors, level TEXT, minutes INTEGER, lessons INTEGER, list_price REAL, published_on DATE);
INSERT INTO courses SELECT i, nth(i,'Python','Branding','Budgeting','Sketching','Statistics','Negotiation')||' '||nth(i,'Basics','Bootcamp','Masterclass','Lab','Refresher'), nth(i,1,2,3,4,5,6), whole(1,5), pick('Beginner','Intermediate','Advanced'), whole(45,900), whole(6,70), whole(25,130), day('2018-01-01','2020-12-31') FROM n LIMIT 30;
CREATE TABLE pathways (pathway_id INTEGER PRIMARY KEY, pathway_name TEXT, topic_id INTEGER REFERENCES topics);
INSERT INTO pathways VALUES (1,'Coder',1),(2,'Marketer',2),(3,'Controller',3),(4,'Illustrator',4),(5,'Analyst',1),(6,'Dealmaker',2);
CREATE TABLE topics (topic_id INTEGER PRIMARY KEY, topic_name TEXT);
INSERT INTO topics VALUES (1,'Technology'),(2,'Business'),(3,'Finance'),(4,'Design');
CREATE TABLE instructors (instructor_id INTEGER PRIMARY KEY, instructor_name TEXT, country TEXT);
INSERT INTO instructors VALUES (1,'Jo Tennant','UK'),(2,'Raj Menon','India'),(3,'Eva Kroll','Germany'),(4,'Leo Prado','Brazil'),(5,'Sue Amis','UK');
UPDATE purchases SET (bill_city,bill_country)=(SELECT city,country FROM learners r WHERE r.learner_id=purchases.learner_id), amount=(SELECT ROUND(SUM(seats*seat_price*(1-discount)),2) FROM purchase_lines l WHERE l.purchase_id=purchases.purchase_id);
UPDATE purchases SET vat=ROUND(amount*0.2,2);
