-- A crowdfunding site: members, categories, campaigns, rewards, pledges and updates.
CREATE TABLE members (member_id INTEGER PRIMARY KEY, display_name TEXT, city TEXT, signup_date DATE, newsletter INTEGER);
INSERT INTO members SELECT i, CASE i WHEN 1 THEN 'Hollis Grant' WHEN 2 THEN 'Noor Aziz' ELSE person() END, pick('Austin','Denver','Portland','Boston',NULL), day('2021-01-01','2023-12-31'), chance(0.5) FROM n LIMIT 80;
CREATE TABLE categories (category_id INTEGER PRIMARY KEY, name TEXT, fee_pct REAL);
INSERT INTO categories VALUES (1,'Games',5),(2,'Design',6),(3,'Film',4),(4,'Food',4.5),(5,'Dance',3);
CREATE TABLE campaigns (campaign_id INTEGER PRIMARY KEY, creator_id INTEGER REFERENCES members(member_id), category_id INTEGER REFERENCES categories(category_id), title TEXT, goal_amount REAL, state TEXT, launched_on DATE, deadline DATE, staff_pick INTEGER);
INSERT INTO campaigns SELECT i, (i-1)%11+1, (i-1)%4+1, nth(i,'Dragon Dice','Folding Kayak','Last Ferry','Smoky Salsa','Moon Miners','Pocket Lamp','Paper Town','Oat Gelato','Tiny Dungeon','Cork Wallet','Salt Road','Wild Honey','Dragon Tiles','Quiet Fan','Night Shift','Chili Crisp'), whole(2,40)*250, nth(i,'funded','live','funded','failed','cancelled'), day('2024-01-01','2025-05-01'), NULL, i%3=0 FROM n LIMIT 16;
UPDATE campaigns SET deadline=date(launched_on,'+'||whole(20,60)||' days');
CREATE TABLE rewards (reward_id INTEGER PRIMARY KEY, campaign_id INTEGER REFERENCES campaigns(campaign_id), label TEXT, min_pledge REAL, stock_limit INTEGER);
INSERT INTO rewards SELECT i, (i-1)/3+1, nth(i,'Thank You','Early Bird','Deluxe'), nth(i,5,25,90)+whole(0,15), pick(NULL,50,100,250) FROM n LIMIT 48;
CREATE TABLE pledges (pledge_id INTEGER PRIMARY KEY, campaign_id INTEGER REFERENCES campaigns(campaign_id), backer_id INTEGER REFERENCES members(member_id), amount REAL, shipping_fee REAL, status TEXT, referrer TEXT, pledged_at DATETIME);
INSERT INTO pledges SELECT i, whole(1,15), whole(1,72), whole(5,300), pick(0,5,12,20), pick('collected','collected','collected','dropped','pending'), pick('Instagram','Reddit','email','search'), moment('2024-01-01','2025-06-15') FROM n LIMIT 500;
CREATE TABLE updates (update_id INTEGER PRIMARY KEY, campaign_id INTEGER REFERENCES campaigns(campaign_id), headline TEXT, likes INTEGER, posted_on DATE);
INSERT INTO updates SELECT i, whole(1,13), pick('Shipping delay','Stretch goal unlocked','Factory samples','Halfway there','Small delay in printing'), whole(0,140), day('2024-02-01','2025-06-15') FROM n LIMIT 70;
