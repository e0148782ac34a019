// A gapping model on multilingual MiniLM, for a machine with less time or memory.
(import 'agrr_plain.jsonnet') + (import 'lib/running_text.libsonnet') + {
  pretrained_model:: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
  pretrained_dim:: 384,
  pretrained_layers:: 8,
  frozen_layers:: 2,
  lstm_dim:: 192,
  pretrained_learning_rate:: 2e-4,
  epochs:: 4,
  longest:: 100,
}
