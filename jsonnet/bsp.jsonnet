// The recommended parser: BERT-base, a weighted sum of its layers, and a shallow copying decoder.
(import 'lib/parser.libsonnet') + {
  pretrained_model:: 'google-bert/bert-base-uncased',
  frozen_layers:: 8,
  epochs:: 30,
}
