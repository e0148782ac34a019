local paper = import '../lib/paper.libsonnet';
paper.large { recombination:: { 'concat-2': 1 }, epochs:: 150 }
