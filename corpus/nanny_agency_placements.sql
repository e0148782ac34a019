-- A nanny agency's consultants, nannies, skills, families and placements.
CREATE TABLE consultants (id INTEGER PRIMARY KEY, name TEXT, office TEXT, salary INTEGER, reports_to INTEGER REFERENCES consultants(id));
INSERT INTO consultants VALUES (1,'Verity Lang','Chelsea',58000,NULL),(2,'Simon Achebe','Chelsea',39000,1),(3,'Dilys Rowe','Richmond',43000,1),(4,'Kiran Bedi','Richmond',31000,3),(5,'Molly Fenn','Richmond',25000,3);
CREATE TABLE nannies (id INTEGER PRIMARY KEY, name TEXT, born DATE, years_experience INTEGER, hourly_rate REAL, can_drive INTEGER, native_language TEXT, phone TEXT);
INSERT INTO nannies SELECT i, CASE i WHEN 1 THEN 'Clara Voss' WHEN 2 THEN 'Imogen Tate' ELSE person() END, day('1965-01-01','2000-01-01'), whole(1,20), whole(24,48)/2.0, chance(0.6), nth(i,'English','Spanish','English','French','Polish'), CASE WHEN i%9 THEN '07700 '||whole(900000,900999) END FROM n LIMIT 40;
CREATE TABLE skills (id INTEGER PRIMARY KEY, skill TEXT);
INSERT INTO skills VALUES (1,'First Aid'),(2,'Cooking'),(3,'Swimming'),(4,'Newborn Care'),(5,'Tutoring'),(6,'Sign Language');
CREATE TABLE nanny_skills (nanny_id INTEGER REFERENCES nannies(id), skill_id INTEGER REFERENCES skills(id), PRIMARY KEY (nanny_id, skill_id));
INSERT OR IGNORE INTO nanny_skills SELECT (i-1)%37+1, whole(1,5) FROM n LIMIT 105;
CREATE TABLE families (id INTEGER PRIMARY KEY, family_name TEXT, borough TEXT, children INTEGER, has_pets INTEGER, consultant_id INTEGER REFERENCES consultants(id));
INSERT INTO families SELECT i, CASE i WHEN 1 THEN 'Harcourt' WHEN 2 THEN 'Delacroix' ELSE last_name() END, nth(i,'Camden','Ealing','Hackney','Merton'), whole(1,5), chance(0.4), whole(1,4) FROM n LIMIT 48;
CREATE TABLE placements (id INTEGER PRIMARY KEY, nanny_id INTEGER REFERENCES nannies(id), family_id INTEGER REFERENCES families(id), arrangement TEXT, start_date DATE, end_date DATE, weekly_hours INTEGER, agency_fee REAL, rating INTEGER);
INSERT INTO placements SELECT i, CASE WHEN i<5 THEN i%2+1 ELSE whole(1,35) END, CASE WHEN i<5 THEN i%2+1 ELSE whole(1,44) END, pick('live-in','daily','daily','after school'), day('2023-01-05','2025-06-10'), NULL, whole(2,11)*5, whole(4,40)*100, pick(2,3,4,4,5,5,NULL) FROM n LIMIT 150;
UPDATE placements SET end_date=date(start_date,'+'||whole(20,160)||' days') WHERE start_date<'2025-01-01';
