-- A web product's organisations, users, roles, permissions and sessions.
CREATE TABLE organizations (id INTEGER PRIMARY KEY, name TEXT, plan TEXT, region TEXT, seat_limit INTEGER, monthly_fee REAL);
INSERT INTO organizations SELECT i, nth(i,'Acorn Labs','Brightwell','Cobalt','Dunmore','Everline','Foxglove','Granite','Halcyon','Inkwell','Juniper'), nth(i,'starter','team','enterprise'), pick('Europe','Asia','Americas'), whole(3,12), whole(20,900) FROM n LIMIT 10;
CREATE TABLE users (id INTEGER PRIMARY KEY, organization_id INTEGER REFERENCES organizations(id), display_name TEXT, email TEXT, created_at DATE, verified_at DATE, is_locked INTEGER, failed_logins INTEGER);
INSERT INTO users SELECT i, whole(1,9), CASE i WHEN 1 THEN 'Nora Quinn' ELSE person() END, lower(first_name())||i||pick('@postbox.example','@workmail.example'), day('2023-01-01','2025-06-01'), NULL, chance(0.15), pick(0,0,1,3,7) FROM n LIMIT 60;
UPDATE users SET verified_at=date(created_at,'+'||whole(0,9)||' days') WHERE id%6>0;
CREATE TABLE roles (id INTEGER PRIMARY KEY, name TEXT, is_builtin INTEGER);
INSERT INTO roles SELECT i, nth(i,'admin','editor','viewer','auditor','support','guest'), i<4 FROM n LIMIT 6;
CREATE TABLE user_roles (user_id INTEGER REFERENCES users(id), role_id INTEGER REFERENCES roles(id), granted_on DATE, expires_on DATE, PRIMARY KEY(user_id,role_id));
INSERT OR IGNORE INTO user_roles SELECT CASE WHEN i<3 THEN 1 ELSE whole(1,56) END, whole(1,5), day('2024-01-01','2025-06-10'), pick(NULL,day('2025-06-20','2026-12-01')) FROM n LIMIT 120;
CREATE TABLE permissions (id INTEGER PRIMARY KEY, code TEXT, module TEXT, risk_level INTEGER);
INSERT INTO permissions SELECT i, nth(i,'read','write','delete','export')||'_'||nth(i,'billing','reports','files'), nth(i,'billing','reports','files'), whole(1,5) FROM n LIMIT 12;
CREATE TABLE role_permissions (role_id INTEGER REFERENCES roles(id), permission_id INTEGER REFERENCES permissions(id), PRIMARY KEY(role_id,permission_id));
INSERT OR IGNORE INTO role_permissions SELECT whole(1,6), whole(1,11) FROM n LIMIT 50;
CREATE TABLE sessions (id INTEGER PRIMARY KEY, user_id INTEGER REFERENCES users(id), browser TEXT, country TEXT, started_at DATETIME, ended_at DATETIME, page_views INTEGER);
INSERT INTO sessions SELECT i, CASE WHEN i<4 THEN 1 ELSE whole(1,52) END, pick('Chrome','Firefox','Safari'), pick('Germany','Kenya','Chile','Korea'), moment('2025-01-01','2025-06-15'), NULL, whole(1,80) FROM n LIMIT 200;
UPDATE sessions SET ended_at=datetime(started_at,'+'||whole(2,200)||' minutes') WHERE id%15>0;
