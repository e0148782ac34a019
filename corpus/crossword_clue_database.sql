-- A catalogue of crosswords, their compilers, answers and solvers' times.
CREATE TABLE outlets (id INTEGER PRIMARY KEY, name TEXT, country TEXT, circulation INTEGER, fee_per_puzzle INTEGER);
INSERT INTO outlets SELECT i, nth(i,'Evening Courier','Sunday Ledger','Puzzle Post','Weekly Owl','Metro Sheet'), nth(i,'Ireland','Canada'), whole(20,600)*1000, whole(4,30)*25 FROM n LIMIT 5;
CREATE TABLE compilers (id INTEGER PRIMARY KEY, pseudonym TEXT, real_name TEXT, debut_year INTEGER);
INSERT INTO compilers SELECT i, nth(i,'Magpie','Quixote','Vesper','Tangle','Juniper','Otter','Sphinx','Bramble','Zephyr','Newt'), CASE WHEN i%4>0 THEN person() END, whole(1985,2022) FROM n LIMIT 10;
CREATE TABLE puzzles (id INTEGER PRIMARY KEY, title TEXT, outlet_id INTEGER REFERENCES outlets(id), compiler_id INTEGER REFERENCES compilers(id), style TEXT, grid_size INTEGER, black_squares INTEGER, is_themed INTEGER, printed_on DATE);
INSERT INTO puzzles SELECT i, nth(i,'Double','Cross','Hidden','Mixed','Fair','Loose','Short')||' '||nth(i,'Talk','Purposes','Depths','Signals','Play'), whole(1,4), whole(1,9), pick('cryptic','quick','barred'), pick(11,13,15,21), whole(18,80), chance(0.4), day('2024-01-01','2025-05-01') FROM n LIMIT 35;
CREATE TABLE answers (id INTEGER PRIMARY KEY, word TEXT, letter_count INTEGER, part_of_speech TEXT, obscurity INTEGER);
INSERT INTO answers SELECT i, nth(i,'aria','oboe','erode','eerie','aloe','emu','elope','ornate','tsar','abet','idle','epee','okapi','atone','serene','quokka'), 0, nth(i,'noun','noun','verb','adjective','noun','noun','verb','adjective','noun','verb','adjective','noun','noun','verb','adjective','noun'), whole(1,10) FROM n LIMIT 16;
UPDATE answers SET letter_count=length(word);
CREATE TABLE clues (puzzle_id INTEGER REFERENCES puzzles(id), answer_id INTEGER REFERENCES answers(id), clue_number INTEGER, direction TEXT, device TEXT, PRIMARY KEY(puzzle_id,answer_id));
INSERT OR IGNORE INTO clues SELECT CASE WHEN i<3 THEN 1 ELSE whole(1,35) END, CASE WHEN i<3 THEN i ELSE whole(1,15) END, whole(1,30), pick('across','down'), pick('anagram','homophone','definition') FROM n LIMIT 200;
CREATE TABLE solvers (id INTEGER PRIMARY KEY, username TEXT, city TEXT, is_subscriber INTEGER);
INSERT INTO solvers SELECT i, CASE i WHEN 1 THEN 'inkonly' ELSE lower(first_name())||i END, pick('Galway','Ottawa','Halifax'), chance(0.5) FROM n LIMIT 24;
CREATE TABLE solves (solver_id INTEGER REFERENCES solvers(id), puzzle_id INTEGER REFERENCES puzzles(id), minutes INTEGER, mistakes INTEGER, reveals INTEGER, PRIMARY KEY(solver_id,puzzle_id));
INSERT OR IGNORE INTO solves SELECT (i-1)%(15+i%8)+1, whole(1,31), whole(4,95), pick(0,0,1,2,6), pick(0,0,0,1,5) FROM n LIMIT 190;
