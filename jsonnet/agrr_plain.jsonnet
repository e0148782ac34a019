// A gapping model that learns from AGRR alone, which the others build on. It trains on nine tenths
// of dev.csv and validates on the rest.
(import 'lib/gapping.libsonnet') + {
  pretrained_model:: 'FacebookAI/xlm-roberta-base',
  pretrained_layers:: 10,
  frozen_layers:: 4,
  lstm_dim:: 256,
  epochs:: 5,
  recombination:: {
    swap: 0.05,
    dash: 0.05,
    'swap+dash': 0.03,
    extend: 0.02,
    restore: 0.06,
    'dash+concat-2': 0.01,
  },
  negative_share:: 0.5,
  pretrained_learning_rate:: 1e-4,
  warmup_steps:: 50,
  judge:: 'FacebookAI/xlm-roberta-base',
  model+: { constrain_training: true, tagger_gate_weight: 0.5 },
}
