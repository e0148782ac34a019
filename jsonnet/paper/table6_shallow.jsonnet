local paper = import '../lib/paper.libsonnet';
paper.shallow + paper.adaptive + {
  recombination:: { entity: 1, nesting: 1, 'concat-2': 1 },
  fine_tuning_epochs:: 200,
}
