local paper = import '../lib/paper.libsonnet';
paper.large { recombination:: { entity: 1 }, epochs:: 300 }
