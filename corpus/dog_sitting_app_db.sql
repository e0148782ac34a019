-- An app through which pet owners book sitters.
CREATE TABLE owners (id INTEGER PRIMARY KEY, name TEXT, suburb TEXT, joined_at DATE);
INSERT INTO owners SELECT i, person(), pick('Fairview','Oakhurst','Bayside'), day('2022-01-01','2024-01-01') FROM n LIMIT 24;
CREATE TABLE pets (id INTEGER PRIMARY KEY, owner_id INTEGER REFERENCES owners(id), name TEXT, species TEXT, age_years INTEGER, weight_kg REAL, vaccinated INTEGER);
INSERT INTO pets SELECT i, whole(1,22), CASE i WHEN 1 THEN 'Waffles' ELSE pick('Milo','Luna','Pepper','Ziggy','Olive','Bruno','Nala','Taco','Juno','Moss') END, pick('dog','dog','cat','rabbit'), whole(1,15), amount(1.5,38), chance(0.8) FROM n LIMIT 45;
CREATE TABLE sitters (id INTEGER PRIMARY KEY, name TEXT, suburb TEXT, nightly_rate REAL, max_pets INTEGER, has_garden INTEGER);
INSERT INTO sitters SELECT i, CASE i WHEN 1 THEN 'Cleo Marsh' ELSE person() END, pick('Fairview','Oakhurst','Bayside'), whole(18,65), whole(1,5), chance(0.5) FROM n LIMIT 15;
CREATE TABLE badges (id INTEGER PRIMARY KEY, title TEXT);
INSERT INTO badges SELECT i, nth(i,'First Aid','Puppy Care','Medication','Grooming','Reptiles') FROM n LIMIT 5;
CREATE TABLE sitter_badges (sitter_id INTEGER REFERENCES sitters(id), badge_id INTEGER REFERENCES badges(id), earned_on DATE, PRIMARY KEY(sitter_id,badge_id));
INSERT OR IGNORE INTO sitter_badges SELECT (i-1)%13+1, whole(1,4), day('2023-01-01','2025-06-01') FROM n LIMIT 40;
CREATE TABLE stays (id INTEGER PRIMARY KEY, sitter_id INTEGER REFERENCES sitters(id), drop_off DATE, pick_up DATE, price REAL, tip REAL, stars INTEGER, status TEXT);
INSERT INTO stays SELECT i, whole(1,13), day('2024-01-01','2025-06-01'), NULL, whole(30,600), pick(0,0,5,20), pick(NULL,3,4,5,5), pick('completed','completed','completed','cancelled') FROM n LIMIT 120;
UPDATE stays SET pick_up=date(drop_off,'+'||whole(1,12)||' days');
CREATE TABLE stay_pets (stay_id INTEGER REFERENCES stays(id), pet_id INTEGER REFERENCES pets(id), PRIMARY KEY(stay_id,pet_id));
INSERT OR IGNORE INTO stay_pets SELECT CASE WHEN i<=120 THEN i ELSE whole(1,120) END, (i-1)%41+1 FROM n LIMIT 180;
