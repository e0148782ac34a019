// The paper gives the width, and tried a fixed and an adaptive rate. We take Table 1 and its fixed
// rate, with the samples and epochs of Table 5's BSP.
local paper = import '../lib/paper.libsonnet';
paper.shallow + paper.bert + {
  dim:: 64,
  recombination:: { entity: 1 },
  epochs:: 75,
  fine_tuning_epochs:: 75,
}
