// The first stage of pretrained:sql. It leaves some of Spider's databases out, and fits its
// confidence on those.
(import 'lib/sql.libsonnet') + {
  today:: '2025-06-18',
  epochs:: 8,
  samples_per_epoch:: 8000,
  recombination:: {
    'business+wording': 0.48,
    'business+wording+lacking': 0.04,
    'schema+wording': 0.17,
    'condition+value+wording': 0.06,
    'value+wording': 0.04,
    'opposite+value+wording': 0.02,
    'original+renamed': 0.12,
    'original+lacking': 0.05,
    'original+elsewhere': 0.02,
  },
  train_data_path: 'spider:train_fit',
  validation_data_path: 'spider:train_held_out',
  trainer+: {
    calibration_data_path: 'trials:spider:train_held_out,spider:train_held_out_reworded',
    validation_metric: '+execution',
  },
}
