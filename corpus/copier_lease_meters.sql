-- A photocopier dealer's leases, meter readings and service calls.
CREATE TABLE CUSMAS (CUSNUM INTEGER PRIMARY KEY, CUSNAM TEXT, CUSCTY TEXT, CUSTYP TEXT, BILLTO INTEGER REFERENCES CUSMAS(CUSNUM), DDFLAG TEXT);
INSERT INTO CUSMAS SELECT i, nth(i,'Unity Schools Trust','Hale Solicitors','Park Academy','Brook Academy','Mercer Estates','Lane Surgery','Finch Solicitors','Dockland Press','Vine Church'), nth(i,'Derby','Stoke','Crewe'), nth(i,'Education','Legal','Education','Education','Property','Health','Legal','Print','Charity'), CASE WHEN i IN (3,4) THEN 1 END, nth(i,'Y','Y','N') FROM n LIMIT 9;
CREATE TABLE MDLMAS (MDLNUM INTEGER PRIMARY KEY, MDLNAM TEXT, MFRNAM TEXT, PPMSPD INTEGER, CLRFLG TEXT, A3FLG TEXT, LSTPRC REAL, DLRCST REAL);
INSERT INTO MDLMAS VALUES (1,'Deskmate','Kyoto',28,'N','N',690,410),(2,'Officepro','Kyoto',45,'Y','Y',4200,2600),(3,'Colorstream','Ricardo',60,'Y','Y',8900,5900),(4,'Workhorse','Ricardo',75,'N','Y',6400,3800),(5,'Compact C','Sharpe',32,'Y','N',1150,760),(6,'Presto','Sharpe',110,'Y','Y',24000,17500);
CREATE TABLE MCHMAS (MCHNUM INTEGER PRIMARY KEY, SERNUM TEXT, MDLNUM INTEGER REFERENCES MDLMAS(MDLNUM), CUSNUM INTEGER REFERENCES CUSMAS(CUSNUM), LOCDSC TEXT, LSESTR DATE, LSEEND DATE, QTRRNT REAL, TNRPCT INTEGER);
INSERT INTO MCHMAS SELECT i, 'KX'||(700+i), whole(1,5), (i-1)%8+1, pick('Reception','Post Room','Accounts','Staff Room'), day('2020-01-01','2023-12-01'), day('2025-07-01','2028-12-01'), whole(6,70)*10, pick(0,whole(3,100),whole(3,100),whole(3,100)) FROM n LIMIT 40;
CREATE TABLE MTRHST (MTRSEQ INTEGER PRIMARY KEY, MCHNUM INTEGER REFERENCES MCHMAS(MCHNUM), RDGDTE DATE, MONOPG INTEGER, COLRPG INTEGER, CLKCHG REAL, ESTFLG TEXT);
INSERT INTO MTRHST SELECT i, (i-1)%40+1, day('2024-01-01','2025-06-14'), whole(300,22000), pick(0,whole(100,9000)), amount(10,520), pick('N','N','N','Y') FROM n LIMIT 200;
CREATE TABLE SVCHST (SVCSEQ INTEGER PRIMARY KEY, MCHNUM INTEGER REFERENCES MCHMAS(MCHNUM), ENGNAM TEXT, PRBDSC TEXT, LOGDTE DATE, FIXDTE DATE, PRTCST REAL, VSTCNT INTEGER);
INSERT INTO SVCHST SELECT i, whole(1,35), pick('Baz Cotton','Li Wen','Ray Tooth','Zara Holt'), pick('Paper Jam','Streaks','Fuser','Scanner','Network'), day('2024-01-01','2025-06-05'), NULL, pick(0,amount(10,380)), pick(1,1,1,2,3) FROM n LIMIT 100;
UPDATE SVCHST SET FIXDTE=date(LOGDTE,'+'||whole(0,7)||' days') WHERE SVCSEQ%14;
