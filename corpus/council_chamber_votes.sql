-- Councillors, committee meetings, motions and recorded votes, with prefixed names.
CREATE TABLE Cllr (CllrNo INTEGER PRIMARY KEY, CllrName TEXT, CllrParty TEXT, CllrWard TEXT, CllrElected DATE, CllrMajority INTEGER, CllrAllowance REAL, CllrCabinet INTEGER);
INSERT INTO Cllr SELECT i, nth(i,'Alan Birch','Meera Joshi','Tess Conway','Hugh Dalton','Femi Cole','Carol Wynn','Idris Vaughan','Pat Kearney','Lucy Tran','Gordon Hale','Sana Malik','Rob Eccles','Wyn Davies','Jill Sutter'), nth(i,'Labour','Conservative','Green','Labour','Liberal Democrat','Independent'), nth(i,'Abbey','Brookside','St Johns','Market','Heath'), pick('2015-05-07','2019-05-02','2023-05-04'), whole(12,1400), pick(11200,11200,18400,26500), i%4=1 FROM n LIMIT 14;
CREATE TABLE Mtg (MtgNo INTEGER PRIMARY KEY, MtgCmte TEXT, MtgChairNo INTEGER REFERENCES Cllr, MtgOpened DATETIME, MtgClosed DATETIME, MtgPublicCnt INTEGER, MtgWebcast INTEGER);
INSERT INTO Mtg SELECT i, pick('Full Council','Planning','Licensing','Audit','Scrutiny'), whole(1,5), day('2023-06-01','2025-06-12')||pick(' 10:00:00',' 14:00:00',' 18:30:00'), NULL, whole(0,70), chance(0.6) FROM n LIMIT 80;
UPDATE Mtg SET MtgClosed=datetime(MtgOpened,'+'||whole(35,250)||' minutes');
CREATE TABLE Mot (MotNo INTEGER PRIMARY KEY, MotMtgNo INTEGER REFERENCES Mtg, MotTopic TEXT, MotProposerNo INTEGER REFERENCES Cllr, MotSeconderNo INTEGER REFERENCES Cllr, MotOutcome TEXT, MotCostEst REAL);
INSERT INTO Mot SELECT i, whole(1,74), pick('housing','parking','libraries','climate','bin collection','council tax'), whole(1,11), NULL, pick('carried','carried','lost','deferred'), CASE WHEN chance(0.75) THEN whole(2,500)*1000 END FROM n LIMIT 100;
UPDATE Mot SET MotSeconderNo=(MotProposerNo+whole(0,3))%13+1;
CREATE TABLE Vot (VotMotNo INTEGER REFERENCES Mot, VotCllrNo INTEGER REFERENCES Cllr, VotCast TEXT, PRIMARY KEY (VotMotNo,VotCllrNo));
INSERT INTO Vot SELECT MotNo, CllrNo, pick('for','for','for','against','against','abstain') FROM Mot, Cllr WHERE (MotNo+CllrNo)%5<2;
