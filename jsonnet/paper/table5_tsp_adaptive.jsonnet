local paper = import '../lib/paper.libsonnet';
paper.large + paper.adaptive + { recombination:: { entity: 1 }, epochs:: 50, fine_tuning_epochs:: 30 }
