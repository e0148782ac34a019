-- A randomised trial of migraine treatments, one row a patient.
CREATE TABLE trial (subj INTEGER PRIMARY KEY, arm TEXT, centre TEXT, age INTEGER, gender TEXT, aura TEXT, "dose.mg" INTEGER, "pain.pre" INTEGER, "pain.post" INTEGER, "relief.min" INTEGER, nausea TEXT, dropout TEXT);
INSERT INTO trial SELECT 100+i, pick('placebo','tablet','spray'), pick('Leeds','Ghent','Porto','Malmo'), whole(18,69), pick('female','female','male'), pick('yes','no'), pick(25,50,100), whole(4,10), whole(0,8), CASE WHEN chance(0.2) THEN NULL ELSE whole(10,240) END, pick('yes','no','no'), pick('no','no','no','no','yes') FROM n LIMIT 280;
UPDATE trial SET "dose.mg"=0 WHERE arm='placebo';
