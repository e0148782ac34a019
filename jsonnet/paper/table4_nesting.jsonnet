local paper = import '../lib/paper.libsonnet';
paper.large { recombination:: { nesting: 1 }, epochs:: 200 }
