-- A question and answer forum: users, questions, answers, tags and badges.
CREATE TABLE Users (Id INTEGER PRIMARY KEY, DisplayName TEXT, Reputation INTEGER, Location TEXT, IsModerator INTEGER, JoinedAt DATE);
INSERT INTO Users SELECT i, CASE i WHEN 1 THEN 'Linus Oake' WHEN 2 THEN 'Petra Voss' ELSE person() END, whole(1,9000), pick('Berlin','Lagos','Toronto','Pune',NULL), i%8=0, day('2018-01-01','2023-12-31') FROM n LIMIT 50;
CREATE TABLE Questions (Id INTEGER PRIMARY KEY, AskerId INTEGER REFERENCES Users(Id), Title TEXT, Score INTEGER, ViewCount INTEGER, Status TEXT, Bounty INTEGER, AskedAt DATETIME, ClosedAt DATETIME);
INSERT INTO Questions SELECT i, whole(1,40), nth(i,'How to fix','Why do I get','Debugging','Avoiding','Logging','Testing for','Explaining')||' '||nth((i-1)/7+1,'a timeout','a deadlock','a memory leak','a null pointer','slow joins')||' in '||nth((i-1)/35+1,'production','tests','staging','a worker'), whole(-4,60), whole(10,20000), pick('open','open','closed','duplicate'), pick(NULL,NULL,50,100,500), moment('2024-01-01','2025-06-10'), NULL FROM n LIMIT 140;
UPDATE Questions SET ClosedAt=datetime(AskedAt,'+'||whole(1,100)||' hours') WHERE Status<>'open';
CREATE TABLE Answers (Id INTEGER PRIMARY KEY, QuestionId INTEGER REFERENCES Questions(Id), AuthorId INTEGER REFERENCES Users(Id), Upvotes INTEGER, Downvotes INTEGER, IsAccepted INTEGER, PostedAt DATETIME);
INSERT INTO Answers SELECT i, CASE WHEN i<=60 THEN i ELSE whole(1,120) END, whole(1,44), whole(0,45), whole(0,8), i<=60, NULL FROM n LIMIT 320;
UPDATE Answers SET PostedAt=(SELECT datetime(AskedAt,'+'||whole(5,4000)||' minutes') FROM Questions q WHERE q.Id=QuestionId);
CREATE TABLE Tags (Id INTEGER PRIMARY KEY, TagName TEXT);
INSERT INTO Tags SELECT i, nth(i,'python','rust','java','docker','postgres','redis','cobol') FROM n LIMIT 7;
CREATE TABLE QuestionTags (QuestionId INTEGER REFERENCES Questions(Id), TagId INTEGER REFERENCES Tags(Id));
INSERT INTO QuestionTags SELECT (i-1)%140+1, CASE WHEN i<=140 THEN whole(1,3) ELSE whole(4,6) END FROM n LIMIT 240;
CREATE TABLE Badges (Id INTEGER PRIMARY KEY, UserId INTEGER REFERENCES Users(Id), BadgeName TEXT, Class TEXT, AwardedOn DATE);
INSERT INTO Badges SELECT i, (i-1)%31+1, pick('Teacher','Scholar','Critic','Editor'), pick('Gold','Silver','Bronze','Bronze'), day('2024-01-01','2025-06-15') FROM n LIMIT 110;
