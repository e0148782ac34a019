-- A training app: exercises, the muscles they work, programmes and logged lifts.
CREATE TABLE exercise (id INTEGER PRIMARY KEY, name TEXT, equipment TEXT, difficulty INTEGER, is_compound INTEGER, video_url TEXT);
INSERT INTO exercise SELECT i, nth(i,'Incline','Seated','Standing','Reverse','Wide')||' '||nth(i,'Press','Row','Curl','Squat','Raise','Lunge'), pick('barbell','dumbbell','cable','machine'), whole(1,5), chance(0.5), CASE WHEN i%5>0 THEN 'videos/'||i END FROM n LIMIT 30;
CREATE TABLE muscle (id INTEGER PRIMARY KEY, name TEXT, body_region TEXT);
INSERT INTO muscle VALUES (1,'biceps','arms'),(2,'triceps','arms'),(3,'glutes','legs'),(4,'hamstrings','legs'),(5,'chest','torso'),(6,'lats','torso'),(7,'calves','legs');
CREATE TABLE exercise_muscle (exercise_id INTEGER REFERENCES exercise(id), muscle_id INTEGER REFERENCES muscle(id), involvement TEXT, PRIMARY KEY(exercise_id,muscle_id));
INSERT OR IGNORE INTO exercise_muscle SELECT (i-1)%30+1, whole(1,6), CASE WHEN i<=30 THEN 'primary' ELSE 'secondary' END FROM n LIMIT 95;
CREATE TABLE program (id INTEGER PRIMARY KEY, title TEXT, coach_name TEXT, goal TEXT, weeks INTEGER, days_per_week INTEGER, price REAL);
INSERT INTO program SELECT i, nth(i,'Iron','Lean','Peak','Base')||' '||nth(i,'Start','Builder','Cycle'), pick('Dana Cruz','Otto Lind','Femi Ade'), nth(i,'strength','endurance','mobility'), pick(4,8,12,16), whole(2,6), pick(0,19,39,79) FROM n LIMIT 12;
CREATE TABLE program_exercise (program_id INTEGER REFERENCES program(id), exercise_id INTEGER REFERENCES exercise(id), sets INTEGER, reps INTEGER, rest_seconds INTEGER, PRIMARY KEY(program_id,exercise_id));
INSERT OR IGNORE INTO program_exercise SELECT whole(1,12), whole(1,27), whole(2,5), whole(3,15), pick(45,90,180) FROM n LIMIT 105;
CREATE TABLE athlete (id INTEGER PRIMARY KEY, name TEXT, gender TEXT, age INTEGER, body_weight REAL, program_id INTEGER REFERENCES program(id));
INSERT INTO athlete SELECT i, CASE i WHEN 1 THEN 'Jo Ferris' ELSE person() END, pick('female','male'), whole(18,64), whole(52,110), whole(1,10) FROM n LIMIT 26;
CREATE TABLE lift_log (id INTEGER PRIMARY KEY, athlete_id INTEGER REFERENCES athlete(id), exercise_id INTEGER REFERENCES exercise(id), logged_on DATE, load_kg REAL, reps_done INTEGER, effort INTEGER);
INSERT INTO lift_log SELECT i, whole(1,23), whole(1,26), day('2025-01-01','2025-06-14'), whole(2,56)*2.5, whole(1,15), whole(5,10) FROM n LIMIT 200;
