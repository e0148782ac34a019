-- A product team's issue tracker: people, projects, sprints, issues and logged work.
CREATE TABLE members (id INTEGER PRIMARY KEY, display_name TEXT, job_role TEXT, hourly_cost REAL, is_contractor INTEGER);
INSERT INTO members VALUES (1,'Nadia Karim','developer',70,0),(2,'Tobias Lund','developer',95,1),(3,'Grace Obi','tester',55,0),(4,'Hiro Mori','designer',65,0),(5,'Paula Reis','product owner',80,0),(6,'Sean Duffy','developer',88,1),(7,'Ivy Chan','tester',50,0);
CREATE TABLE projects (id INTEGER PRIMARY KEY, name TEXT, lead_id INTEGER REFERENCES members(id), budget_hours INTEGER);
INSERT INTO projects VALUES (1,'Atlas',1,500),(2,'Beacon',5,300),(3,'Comet',2,900),(4,'Drift',5,200);
CREATE TABLE sprints (id INTEGER PRIMARY KEY, name TEXT, starts_on DATE, ends_on DATE, capacity_points INTEGER);
INSERT INTO sprints SELECT i, 'Sprint '||i, date('2024-12-23','+'||(i*14)||' days'), date('2025-01-03','+'||(i*14)||' days'), whole(60,110) FROM n LIMIT 12;
CREATE TABLE issues (id INTEGER PRIMARY KEY, project_id INTEGER REFERENCES projects(id), sprint_id INTEGER REFERENCES sprints(id), parent_id INTEGER REFERENCES issues(id), summary TEXT, kind TEXT, priority TEXT, status TEXT, reporter_id INTEGER REFERENCES members(id), assignee_id INTEGER REFERENCES members(id), story_points INTEGER, created_at DATETIME, resolved_at DATETIME, times_reopened INTEGER);
INSERT INTO issues SELECT i, whole(1,3), CASE WHEN chance(0.8) THEN whole(1,11) END, CASE WHEN i>10 AND chance(0.35) THEN whole(1,10) END, pick('Login','Export','Dashboard','Invoice','Upload')||pick(' times out',' redesign',' crash on Safari',' needs paging',' translation'), CASE WHEN i<=10 THEN 'epic' ELSE pick('bug','bug','story','task') END, pick('blocker','major','major','minor','trivial'), pick('done','done','done','to do','in progress','in review'), whole(1,7), CASE WHEN chance(0.9) THEN whole(1,6) END, pick(NULL,1,2,3,5,8,13), moment('2024-10-01','2025-05-25'), NULL, pick(0,0,0,0,1,2,3) FROM n LIMIT 280;
UPDATE issues SET resolved_at=datetime(created_at,'+'||whole(3,480)||' hours') WHERE status='done';
CREATE TABLE worklogs (id INTEGER PRIMARY KEY, issue_id INTEGER REFERENCES issues(id), member_id INTEGER REFERENCES members(id), worked_on DATE, hours REAL);
INSERT INTO worklogs SELECT i, whole(1,260), whole(1,6), day('2024-11-01','2025-06-15'), whole(1,14)/2.0 FROM n LIMIT 450;
