// The recommended gapping model. It trains on nine tenths of dev.csv and validates on the rest.
(import 'lib/gapping.libsonnet') + {
  pretrained_model:: 'FacebookAI/xlm-roberta-base',
  pretrained_layers:: 10,
  frozen_layers:: 4,
  lstm_dim:: 256,
  epochs:: 5,
  negative_share:: 0.5,
  pretrained_learning_rate:: 1e-4,
  warmup_steps:: 50,
  model+: { constrain_training: true, tagger_gate_weight: 0.5 },
}
