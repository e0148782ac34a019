// The decoder is as wide as BERT, since the paper avoids a projection here.
local paper = import '../lib/paper.libsonnet';
paper.large + paper.adaptive + paper.bert + {
  dim:: 768,
  recombination:: { entity: 1 },
  epochs:: 75,
  fine_tuning_epochs:: 75,
}
