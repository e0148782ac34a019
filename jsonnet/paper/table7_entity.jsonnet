// The paper gives Table 7 no schedule, so it has the baseline's.
local paper = import '../lib/paper.libsonnet';
paper.shallow + paper.over_word_pieces + { recombination:: { entity: 1 } }
