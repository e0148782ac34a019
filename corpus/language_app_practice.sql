-- A language-learning app: learners, courses, lessons, attempts and purchases.
CREATE TABLE Learner (LearnerID INTEGER PRIMARY KEY, Username TEXT, Country TEXT, Age INTEGER, Platform TEXT, StreakDays INTEGER, IsPremium INTEGER, SignedUp DATE);
INSERT INTO Learner SELECT i, CASE i WHEN 1 THEN 'polyglotpam' WHEN 2 THEN 'verbivore' ELSE lower(first_name())||i END, pick('Mexico','Turkey','Canada','Indonesia'), pick(NULL,whole(13,30),whole(18,70),whole(18,45)), pick('iOS','Android','Web'), pick(0,whole(1,30),whole(20,500)), chance(0.35), day('2022-01-01','2024-05-01') FROM n LIMIT 70;
CREATE TABLE Course (CourseID INTEGER PRIMARY KEY, Language TEXT, Script TEXT, LaunchYear INTEGER);
INSERT INTO Course VALUES (1,'Italian','Latin',2016),(2,'Korean','Hangul',2019),(3,'Ukrainian','Cyrillic',2022),(4,'Swahili','Latin',2021),(5,'Welsh','Latin',2025);
CREATE TABLE Lesson (LessonID INTEGER PRIMARY KEY, CourseID INTEGER REFERENCES Course(CourseID), Title TEXT, Difficulty TEXT, NewWords INTEGER);
INSERT INTO Lesson SELECT i, (i-1)%4+1, nth((i-1)/4+1,'Greetings','Food','Travel','Past Tense','Idioms','Future Tense')||' '||nth(i,'Basics','Drill','Story','Quiz'), nth((i-1)/8+1,'easy','medium','hard'), whole(4,25) FROM n LIMIT 24;
CREATE TABLE Attempt (AttemptID INTEGER PRIMARY KEY, LearnerID INTEGER REFERENCES Learner(LearnerID), LessonID INTEGER REFERENCES Lesson(LessonID), StartedAt DATETIME, Seconds INTEGER, Mistakes INTEGER, XP INTEGER, Outcome TEXT);
INSERT INTO Attempt SELECT i, whole(1,62), whole(1,22), moment('2024-06-01','2025-06-15'), whole(40,700), whole(0,9), whole(1,8)*5, pick('passed','passed','passed','failed','quit') FROM n LIMIT 600;
CREATE TABLE Purchase (PurchaseID INTEGER PRIMARY KEY, LearnerID INTEGER REFERENCES Learner(LearnerID), Item TEXT, PriceUSD REAL, Refunded INTEGER, BoughtAt DATETIME);
INSERT INTO Purchase SELECT i, CASE WHEN i<4 THEN 1 ELSE whole(1,45) END, nth(i,'Gem Pack','Streak Freeze','Annual Pass','Gem Pack'), nth(i,4.99,1.99,79,9.99), chance(0.12), moment('2024-06-01','2025-06-15') FROM n LIMIT 150;
