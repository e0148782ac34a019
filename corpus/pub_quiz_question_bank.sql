-- A quiz application's bank of questions, the quizzes built from them, and attempts.
CREATE TABLE subjects (subject_id INTEGER PRIMARY KEY, subject_name TEXT);
INSERT INTO subjects SELECT i, nth(i,'History','Geography','Science','Music','Sport','Opera') FROM n LIMIT 6;
CREATE TABLE setters (setter_id INTEGER PRIMARY KEY, setter_name TEXT, country TEXT, fee_per_question REAL);
INSERT INTO setters SELECT i, CASE i WHEN 1 THEN 'Alma Reed' ELSE person() END, nth(i,'Ireland','Wales','Australia'), amount(1,6) FROM n LIMIT 10;
CREATE TABLE questions (question_id INTEGER PRIMARY KEY, prompt TEXT, subject_id INTEGER REFERENCES subjects(subject_id), setter_id INTEGER REFERENCES setters(setter_id), difficulty TEXT, points INTEGER, times_shown INTEGER, times_correct INTEGER, hint TEXT);
INSERT INTO questions SELECT i, pick('Name the','Spell the','Date the')||' '||pick('river','king','anthem','planet','cup')||' in picture '||i, whole(1,5), whole(1,9), pick('easy','medium','hard'), whole(1,5), whole(200,900), whole(5,200), pick(NULL,'Think north','Two words') FROM n LIMIT 80;
CREATE TABLE quizzes (quiz_id INTEGER PRIMARY KEY, quiz_title TEXT, time_limit_sec INTEGER, pass_mark INTEGER, is_published INTEGER, created_on DATE);
INSERT INTO quizzes SELECT i, nth(i,'Monday','Winter','Family','Expert','Lightning')||' '||nth(i,'Mix','Challenge','Special'), pick(300,600,900), pick(50,60,70), chance(0.75), day('2023-01-01','2024-06-01') FROM n LIMIT 15;
CREATE TABLE quiz_questions (quiz_id INTEGER REFERENCES quizzes(quiz_id), question_id INTEGER REFERENCES questions(question_id), round_no INTEGER, PRIMARY KEY(quiz_id,question_id));
INSERT OR IGNORE INTO quiz_questions SELECT whole(1,15), whole(1,74), whole(1,4) FROM n LIMIT 170;
CREATE TABLE players (player_id INTEGER PRIMARY KEY, screen_name TEXT, age INTEGER, town TEXT, is_premium INTEGER);
INSERT INTO players SELECT i, CASE i WHEN 1 THEN 'brainbox' ELSE lower(last_name())||i END, whole(16,75), pick('Cork','Swansea','Hobart'), chance(0.35) FROM n LIMIT 28;
CREATE TABLE attempts (attempt_id INTEGER PRIMARY KEY, quiz_id INTEGER REFERENCES quizzes(quiz_id), player_id INTEGER REFERENCES players(player_id), taken_on DATE, score INTEGER, seconds_taken INTEGER, hints_used INTEGER);
INSERT INTO attempts SELECT i, whole(1,13), whole(1,25), day('2024-06-01','2025-06-14'), whole(10,100), whole(90,800), pick(0,0,1,3) FROM n LIMIT 200;
