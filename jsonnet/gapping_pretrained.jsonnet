// Trains the tagger of pretrained:gapping: low-rank adapters and heads, over an encoder that stays
// as it is. scripts/ship_tagger.py then fits its judge, which shares that encoder.
(import 'agrr.jsonnet') + {
  pretrained_layers:: 10,
  epochs:: 4,
  frozen_layers:: 3,
  adapter_rank:: 32,
  pretrained_learning_rate:: 1e-3,
  judge:: null,
  tricky+:: ['tricky:wider_fit'],
  recombination+:: { extra: 0.3, 'extra+dash': 0.05, join: 0.035, 'join+dash': 0.01, coordinate: 0.03 },
  longest:: 100,
  model+: { several_verbs: true },
  trainer+: { checkpointer+: { keep_most_recent_by_count: null } },  // the first one ships too
}
