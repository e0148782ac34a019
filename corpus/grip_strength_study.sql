-- Adults measured once at a field clinic.
CREATE TABLE grip (AGE INTEGER, SEX TEXT, HT_CM REAL, WT_KG REAL, HAND TEXT, GRIP_L REAL, GRIP_R REAL, OCCUP TEXT, SMOKE TEXT, ARTHRITIS INTEGER, EXER_HRS REAL, FALLS INTEGER);
INSERT INTO grip SELECT whole(18,90), pick('M','F'), whole(148,198), CASE WHEN chance(0.06) THEN NULL ELSE amount(45,125) END, pick('right','right','right','left'), amount(12,58), amount(13,64), pick('manual','office','retired','student','unemployed'), pick('never','former','current',NULL,'never'), chance(0.2), whole(0,12), pick(0,0,0,0,1,2,3) FROM n LIMIT 420;
