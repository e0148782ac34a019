-- An app of drinks, their ingredients, and what members keep and think.
CREATE TABLE drinks (drink_id INTEGER PRIMARY KEY, drink_name TEXT, glass TEXT, method TEXT, prep_minutes INTEGER, calories INTEGER, year_invented INTEGER);
INSERT INTO drinks SELECT i, nth(i,'Harbor','Copper','Jungle','Polar','Desert','Royal','Smoky')||' '||nth(i,'Sour','Fizz','Mule','Flip','Punch'), pick('coupe','highball','tumbler'), pick('shaken','stirred','blended'), whole(2,12), whole(90,420), pick(NULL,whole(1880,2020),whole(1880,2020)) FROM n LIMIT 35;
CREATE TABLE ingredients (ingredient_id INTEGER PRIMARY KEY, ingredient_name TEXT, kind TEXT, abv REAL, bottle_price REAL, bottle_ml INTEGER);
INSERT INTO ingredients SELECT i, nth(i,'gin','lime','honey','rum','lemon','grenadine','vodka','pineapple','orgeat','tequila','cranberry','maple'), nth(i,'spirit','juice','syrup'), CASE WHEN i%3=1 THEN whole(37,47) ELSE 0 END, amount(3,40), pick(250,500,700) FROM n LIMIT 12;
CREATE TABLE drink_ingredients (drink_id INTEGER REFERENCES drinks(drink_id), ingredient_id INTEGER REFERENCES ingredients(ingredient_id), amount_ml INTEGER, optional INTEGER, PRIMARY KEY(drink_id,ingredient_id));
INSERT OR IGNORE INTO drink_ingredients SELECT (i-1)%35+1, whole(1,11), pick(10,15,30,45,60), chance(0.15) FROM n LIMIT 140;
CREATE TABLE members (member_id INTEGER PRIMARY KEY, nickname TEXT, city TEXT, is_bartender INTEGER);
INSERT INTO members SELECT i, CASE i WHEN 1 THEN 'shakermax' ELSE lower(first_name())||i END, pick('Lisbon','Austin','Osaka'), chance(0.3) FROM n LIMIT 30;
CREATE TABLE cabinet_items (member_id INTEGER REFERENCES members(member_id), ingredient_id INTEGER REFERENCES ingredients(ingredient_id), remaining_ml INTEGER, PRIMARY KEY(member_id,ingredient_id));
INSERT OR IGNORE INTO cabinet_items SELECT (i-1)%27+1, whole(1,12), pick(0,100,200,450) FROM n LIMIT 120;
CREATE TABLE reviews (review_id INTEGER PRIMARY KEY, drink_id INTEGER REFERENCES drinks(drink_id), member_id INTEGER REFERENCES members(member_id), stars INTEGER, helpful_votes INTEGER, reviewed_on DATE);
INSERT INTO reviews SELECT i, whole(1,32), whole(1,26), whole(1,5), whole(0,25), day('2024-01-01','2025-06-14') FROM n LIMIT 180;
