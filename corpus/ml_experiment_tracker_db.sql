-- A tracker of model training runs, their data sets, tags and artifacts.
CREATE TABLE teams (id INTEGER PRIMARY KEY, name TEXT, monthly_budget INTEGER);
INSERT INTO teams SELECT i, nth(i,'Vision','Speech','Ranking','Fraud','Robotics'), whole(2,20)*1000 FROM n LIMIT 5;
CREATE TABLE engineers (id INTEGER PRIMARY KEY, name TEXT, team_id INTEGER REFERENCES teams(id), seniority TEXT, hired_on DATE);
INSERT INTO engineers SELECT i, CASE i WHEN 1 THEN 'Ravi Menon' ELSE person() END, whole(1,4), pick('intern','junior','senior'), day('2019-01-01','2024-10-01') FROM n LIMIT 18;
CREATE TABLE runs (id INTEGER PRIMARY KEY, run_name TEXT, engineer_id INTEGER REFERENCES engineers(id), optimizer TEXT, status TEXT, epochs INTEGER, batch_size INTEGER, train_loss REAL, val_loss REAL, accuracy REAL, gpu_hours REAL, cost REAL, started_at DATETIME, finished_at DATETIME);
INSERT INTO runs SELECT i, pick('brisk','calm','eager','misty')||'-'||pick('otter','heron','lynx')||'-'||i, whole(1,16), pick('adam','sgd','lion'), pick('finished','finished','finished','crashed','killed'), whole(1,90), pick(16,32,64,128), amount(0.05,1.4), amount(0.2,2), amount(55,98), amount(0.5,90), amount(2,400), moment('2024-11-01','2025-06-12'), NULL FROM n LIMIT 120;
UPDATE runs SET finished_at=datetime(started_at,'+'||whole(1,50)||' hours'), run_name=CASE id WHEN 1 THEN 'baseline' ELSE run_name END;
CREATE TABLE datasets (id INTEGER PRIMARY KEY, name TEXT, modality TEXT, row_count INTEGER, size_gb REAL, has_pii INTEGER);
INSERT INTO datasets SELECT i, nth(i,'streetsigns','callaudio','clicklog','shelfpics','podclips','receipts','dronecam','voicemail','chargebacks'), nth(i,'image','audio','tabular'), whole(5,900)*1000, amount(1,400), i%4=2 FROM n LIMIT 9;
CREATE TABLE run_datasets (run_id INTEGER REFERENCES runs(id), dataset_id INTEGER REFERENCES datasets(id), purpose TEXT, PRIMARY KEY(run_id,dataset_id));
INSERT OR IGNORE INTO run_datasets SELECT CASE WHEN i<=120 THEN i ELSE whole(1,60) END, whole(1,8), pick('training','training','evaluation') FROM n LIMIT 200;
CREATE TABLE tags (id INTEGER PRIMARY KEY, label TEXT);
INSERT INTO tags SELECT i, nth(i,'ablation','production','sweep','debug','distilled') FROM n LIMIT 5;
CREATE TABLE run_tags (run_id INTEGER REFERENCES runs(id), tag_id INTEGER REFERENCES tags(id), PRIMARY KEY(run_id,tag_id));
INSERT OR IGNORE INTO run_tags SELECT whole(1,110), whole(1,4) FROM n LIMIT 170;
CREATE TABLE artifacts (id INTEGER PRIMARY KEY, run_id INTEGER REFERENCES runs(id), kind TEXT, size_mb INTEGER, download_count INTEGER);
INSERT INTO artifacts SELECT i, whole(1,100), pick('checkpoint','log','plot'), whole(1,4000), pick(0,whole(1,60)) FROM n LIMIT 150;
