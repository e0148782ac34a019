-- Leases artworks to offices by the month.
CREATE TABLE artist (artist_id INTEGER PRIMARY KEY, full_name TEXT, birth_country TEXT, studio_city TEXT, born INTEGER, died INTEGER);
INSERT INTO artist VALUES (1,'Ilse Marr','Austria','Berlin',1948,2019),(2,'Kwame Tutu','Ghana','London',1979,NULL),(3,'Rin Hayama','Japan','Berlin',1986,NULL),(4,'Oscar Leal','Chile','Madrid',1935,2008),(5,'Vera Lind','Sweden','London',1991,NULL);
CREATE TABLE medium (medium_id INTEGER PRIMARY KEY, medium_name TEXT);
INSERT INTO medium VALUES (1,'Oil'),(2,'Photograph'),(3,'Sculpture'),(4,'Print');
CREATE TABLE artwork (artwork_id INTEGER PRIMARY KEY, title TEXT, artist_id INTEGER REFERENCES artist, medium_id INTEGER REFERENCES medium, year_made INTEGER, purchase_cost REAL, insured_value REAL, width_cm INTEGER, height_cm INTEGER, framed INTEGER);
INSERT INTO artwork SELECT i, nth(i,'Blue','Silent','Winter','Broken','Amber')||' '||nth(i,'Harbour','Field','Figure','Stair','Orchard','Window'), nth(i,1,2,3,4,5), whole(1,4), whole(1995,2008), whole(5,90)*100, whole(10,150)*100, whole(30,220), whole(30,220), chance(0.6) FROM n LIMIT 30;
CREATE TABLE consultant (consultant_id INTEGER PRIMARY KEY, full_name TEXT, office_city TEXT, director_id INTEGER REFERENCES consultant, bonus REAL);
INSERT INTO consultant VALUES (1,'Clare Voss','London',NULL,9000),(2,'Emil Dahl','Berlin',1,4000),(3,'Noor Saleh','London',1,5500),(4,'Piet Kuyp','Berlin',2,0);
CREATE TABLE client (client_id INTEGER PRIMARY KEY, client_name TEXT, industry TEXT, city TEXT, employees INTEGER);
INSERT INTO client SELECT i, nth(i,'Ashby','Korn','Meridian','Tallis','Wexford')||' '||nth(i,'Legal','Capital','Hotels'), nth(i,'Law','Finance','Hospitality'), nth(i,'London','Berlin','Dublin','Madrid'), whole(20,900) FROM n LIMIT 15;
CREATE TABLE lease (lease_id INTEGER PRIMARY KEY, client_id INTEGER REFERENCES client, consultant_id INTEGER REFERENCES consultant, signed_on DATE, ended_on DATE, hanging_fee REAL);
INSERT INTO lease SELECT i, whole(1,14), whole(1,4), day('2022-01-01','2025-06-10'), NULL, whole(1,9)*50 FROM n LIMIT 70;
UPDATE lease SET ended_on=date(signed_on,'+'||whole(90,360)||' days') WHERE signed_on<'2024-06-01';
CREATE TABLE lease_piece (lease_id INTEGER REFERENCES lease, artwork_id INTEGER REFERENCES artwork, months INTEGER, monthly_rate REAL);
INSERT INTO lease_piece SELECT i%70+1, i%27+1, pick(3,6,12), whole(4,40)*10 FROM n LIMIT 150;
