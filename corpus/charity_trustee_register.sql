-- A register of charities, their trustees, purposes and yearly returns.
CREATE TABLE charities (id INTEGER PRIMARY KEY, name TEXT, county TEXT, registered_on DATE, removed_on DATE, website TEXT, accepts_legacies INTEGER);
INSERT INTO charities SELECT i, nth(i,'Riverside','Hope','Acorn','Beacon','Harbour','Meadow','Lantern')||' '||nth(i,'Trust','Aid','Friends','Fund','Alliance'), pick('Essex','Cornwall','Durham','Surrey'), day('1985-01-01','2020-01-01'), CASE WHEN i%9=0 THEN day('2025-01-01','2025-06-01') END, CASE WHEN i%4>0 THEN 'charity'||i||'.example' END, chance(0.5) FROM n LIMIT 35;
CREATE TABLE trustees (id INTEGER PRIMARY KEY, full_name TEXT, profession TEXT, birth_year INTEGER);
INSERT INTO trustees SELECT i, CASE i WHEN 1 THEN 'Alan Reeve' ELSE person() END, pick('accountant','teacher','solicitor','nurse'), whole(1945,1998) FROM n LIMIT 50;
CREATE TABLE appointments (charity_id INTEGER REFERENCES charities(id), trustee_id INTEGER REFERENCES trustees(id), position TEXT, appointed_on DATE, resigned_on DATE, PRIMARY KEY(charity_id,trustee_id));
INSERT OR IGNORE INTO appointments SELECT CASE WHEN i<=35 THEN i ELSE whole(1,35) END, CASE WHEN i<3 THEN 1 ELSE whole(1,46) END, CASE WHEN i<=35 THEN 'chair' ELSE pick('treasurer','member','member') END, day('2020-01-01','2023-12-01'), CASE WHEN i>35 AND chance(0.3) THEN day('2024-01-01','2025-06-01') END FROM n LIMIT 150;
CREATE TABLE purposes (id INTEGER PRIMARY KEY, label TEXT);
INSERT INTO purposes SELECT i, nth(i,'education','poverty','health','arts','wildlife','sport') FROM n LIMIT 6;
CREATE TABLE charity_purposes (charity_id INTEGER REFERENCES charities(id), purpose_id INTEGER REFERENCES purposes(id), PRIMARY KEY(charity_id,purpose_id));
INSERT OR IGNORE INTO charity_purposes SELECT (i-1)%34+1, whole(1,5) FROM n LIMIT 85;
CREATE TABLE annual_returns (id INTEGER PRIMARY KEY, charity_id INTEGER REFERENCES charities(id), fiscal_year INTEGER, income INTEGER, expenditure INTEGER, reserves INTEGER, employees INTEGER, volunteers INTEGER, filed_late INTEGER);
INSERT INTO annual_returns SELECT i, (i-1)%32+1, 2021+(i-1)/32, whole(10,900)*1000, whole(10,850)*1000, whole(0,500)*1000, whole(0,25), whole(2,200), chance(0.2) FROM n LIMIT 122;
