-- An executive college: its staff and centres, and the courses that companies book.
CREATE TABLE dim_campus (campus_key INTEGER PRIMARY KEY, campus_city TEXT, campus_country TEXT);
INSERT INTO dim_campus VALUES (1,'Madrid','Spain'),(2,'Porto','Portugal'),(3,'Bogota','Colombia');
CREATE TABLE dim_centre (centre_key INTEGER PRIMARY KEY, centre_name TEXT, head_staff_key INTEGER REFERENCES dim_staff(staff_key), campus_key INTEGER REFERENCES dim_campus(campus_key));
INSERT INTO dim_centre VALUES (1,'Admissions',2,1),(2,'Corporate Programmes',3,1),(3,'Online Learning',4,2),(4,'Alumni Relations',5,3);
CREATE TABLE dim_staff (staff_key INTEGER PRIMARY KEY, staff_name TEXT, role TEXT, centre_key INTEGER REFERENCES dim_centre(centre_key), manager_key INTEGER REFERENCES dim_staff(staff_key), yearly_pay REAL, joined_date DATE, birth_date DATE);
INSERT INTO dim_staff SELECT i, CASE WHEN i<9 THEN nth(i,'Pilar Soto','Nuno Reis','Alba Ferrer','Tiago Melo','Ximena Paz','Iker Luna','Marisa Couto','Joel Prat') ELSE person() END, CASE WHEN i<6 THEN 'Director' ELSE nth(i,'Adviser','Tutor','Administrator') END, CASE WHEN i BETWEEN 2 AND 5 THEN i-1 ELSE whole(1,4) END, CASE WHEN i=1 THEN NULL WHEN i<6 THEN 1 ELSE 2+i%4 END, whole(26,88)*1000, day('2015-01-01','2018-12-31'), day('1964-01-01','1995-01-01') FROM n LIMIT 38;
CREATE TABLE hist_staff (staff_key INTEGER REFERENCES dim_staff(staff_key), role TEXT, centre_key INTEGER REFERENCES dim_centre(centre_key), valid_until DATE);
INSERT INTO hist_staff SELECT 1+i%24, pick('Adviser','Tutor','Receptionist'), whole(1,4), day('2019-01-01','2022-12-31') FROM n LIMIT 32;
CREATE TABLE dim_company (company_key INTEGER PRIMARY KEY, company_name TEXT, industry TEXT, country TEXT, adviser_key INTEGER REFERENCES dim_staff(staff_key));
INSERT INTO dim_company SELECT i, nth(i,'Norte','Solar','Ibex','Tagus','Andes','Lince','Brisa')||' '||nth(i,'Bank','Energy','Retail','Pharma','Telecom'), nth(i,'Banking','Energy','Retail','Pharma','Telecom'), pick('Spain','Portugal','Colombia','Mexico'), whole(2,12) FROM n LIMIT 35;
CREATE TABLE dim_course (course_key INTEGER PRIMARY KEY, course_title TEXT, subject TEXT, brochure_price REAL, max_seats INTEGER, days_long INTEGER);
INSERT INTO dim_course SELECT i, nth(i,'Negotiation','Valuation','Pricing','Coaching','Treasury','Branding','Board Skills','Forecasting','Social Selling'), nth(i,'Leadership','Finance','Marketing'), whole(6,30)*100, whole(12,40), whole(1,5) FROM n LIMIT 9;
CREATE TABLE fact_booking_line (line_key INTEGER PRIMARY KEY, booking_ref TEXT, booked_date DATE, company_key INTEGER REFERENCES dim_company(company_key), course_key INTEGER REFERENCES dim_course(course_key), seats INTEGER, seat_price REAL, discount_pct REAL, catering_cost REAL);
CREATE TEMP TABLE b AS SELECT i k, day('2019-01-01','2022-12-31') d, whole(1,32) c FROM n LIMIT 140;
CREATE TEMP TABLE l AS SELECT i, CASE WHEN i<=140 THEN i ELSE whole(1,140) END k FROM n LIMIT 300;
INSERT INTO fact_booking_line SELECT i, 'BK'||(300+k), d, c, whole(1,8), whole(1,9), whole(5,28)*100, pick(0,0,5,10,15), amount(20,300) FROM l JOIN b USING (k);
