-- A webinar platform: presenters, topics, webinars, contacts and registrations.
CREATE TABLE presenters (id INTEGER PRIMARY KEY, name TEXT, employer TEXT, fee REAL);
INSERT INTO presenters VALUES (1,'Nadia Brook','Cloudnine',800),(2,'Colm Hurley','Ledgerly',450),(3,'Suki Rao','Cloudnine',1200),(4,'Abe Lindqvist','Talentry',0),(5,'Vera Toth','Ledgerly',600),(6,'Oskar Blum','Talentry',300);
CREATE TABLE topics (id INTEGER PRIMARY KEY, name TEXT);
INSERT INTO topics VALUES (1,'Security'),(2,'Tax'),(3,'Hiring'),(4,'Analytics'),(5,'Ethics');
CREATE TABLE webinars (id INTEGER PRIMARY KEY, presenter_id INTEGER REFERENCES presenters(id), topic_id INTEGER REFERENCES topics(id), title TEXT, starts_at DATETIME, length_min INTEGER, seat_limit INTEGER, recorded INTEGER);
INSERT INTO webinars SELECT i, (i-1)%5+1, (i-1)%4+1, nth(i,'Passwords','Payroll','Interviews','Dashboards')||' '||nth((i-1)/4+1,'Primer','Masterclass','Clinic','Roundtable','Update'), moment('2024-03-01','2025-06-10'), pick(30,45,60,90), pick(50,100,250), i%3>0 FROM n LIMIT 20;
CREATE TABLE contacts (id INTEGER PRIMARY KEY, name TEXT, email TEXT, seniority TEXT, country TEXT, unsubscribed INTEGER);
INSERT INTO contacts SELECT i, CASE i WHEN 1 THEN 'Hugh Parry' ELSE person() END, 'c'||i||pick('@yahoo.com','@firm.co'), pick('director','manager','analyst',NULL), pick('Ireland','Austria','Singapore'), chance(0.2) FROM n LIMIT 80;
CREATE TABLE registrations (id INTEGER PRIMARY KEY, webinar_id INTEGER REFERENCES webinars(id), contact_id INTEGER REFERENCES contacts(id), source TEXT, status TEXT, minutes_watched INTEGER, questions_asked INTEGER, rating INTEGER, registered_at DATETIME);
INSERT INTO registrations SELECT i, whole(1,19), whole(1,72), pick('LinkedIn','newsletter','partner'), pick('attended','attended','absent','cancelled'), 0, 0, NULL, NULL FROM n LIMIT 480;
UPDATE registrations SET registered_at=(SELECT datetime(starts_at,'-'||whole(1,500)||' hours') FROM webinars w WHERE w.id=webinar_id);
UPDATE registrations SET minutes_watched=whole(3,60), questions_asked=pick(0,0,1,3), rating=pick(NULL,2,3,4,5) WHERE status='attended';
