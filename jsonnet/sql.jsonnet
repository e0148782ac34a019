// Teaches pretrained:sql one database, from your pairs of question and query.
(import 'lib/sql.libsonnet') + {
  start_from:: 'pretrained:sql',
  epochs:: 4,
  samples_per_epoch:: 500,
  batch_size:: 16,
  learning_rate:: 2e-4,
  warmup_steps:: 10,
  recombination:: {
    'value+wording': 0.25,
    'condition+value+wording': 0.25,
    'opposite+value+wording': 0.03,
    'schema+wording': 0.3,
    'original+lacking': 0.03,
    'schema+wording+lacking': 0.04,
    'business+wording': 0.1,  // other databases keep it from forgetting what no pair shows
  },
  train_data_path: 'schema',
}
