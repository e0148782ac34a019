local paper = import '../lib/paper.libsonnet';
paper.shallow
