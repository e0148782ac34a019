// Trains pretrained:sql. It leaves some of Spider's databases out, and fits its confidence on those.
// The shipped weights had two rounds: the second set start_from to the first's folder, and seed to 2.
(import 'lib/sql.libsonnet') + {
  today:: '2025-06-18',
  epochs:: if $.start_from == null then 8 else 4,
  samples_per_epoch:: 8000,
  learning_rate:: if $.start_from == null then 1e-3 else 5e-4,
  recombination:: {
    'business+wording': 0.5,
    'business+wording+lacking': 0.07,
    'schema+wording': 0.13,
    'condition+value+wording': 0.06,
    'value+wording': 0.03,
    'opposite+value+wording': 0.02,
    'original+renamed': 0.12,
    'original+lacking': 0.05,
    'original+elsewhere': 0.02,
  },
  train_data_path: 'spider:train_fit',
  validation_data_path: 'spider:train_held_out',
  trainer+: {
    calibration_data_path: 'trials:spider:train_held_out,spider:train_held_out_reworded',
    validation_metric: ['+execution', '+strict'],
  },
}
