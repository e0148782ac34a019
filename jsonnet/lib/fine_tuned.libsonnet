// What our own gapping models share. They train on nine tenths of dev.csv and validate on the rest.
(import 'gapping.libsonnet') + {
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
  model+: { constrain_training: true, tagger_gate_weight: 0.5 },
}
