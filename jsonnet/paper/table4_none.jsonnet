local paper = import '../lib/paper.libsonnet';
paper.large { recombination:: {}, epochs:: 300 }
