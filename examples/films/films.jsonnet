(import 'jsonnet/tsp.jsonnet') + {
  facts:: ['examples/films/declaration.pl', 'examples/films/facts.pl'],
  train_data_path: 'examples/films/train.tsv',
  recombination:: { entity: 4 },
  dim:: 96,
  layers:: 1,
  dropout:: 0,
  epochs:: 50,
  batch_size:: 8,
  warmup_steps:: 20,
}
