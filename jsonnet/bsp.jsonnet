// The recommended parser: BERT-base, a weighted sum of its layers, and a shallow copying decoder.
(import 'lib/parser.libsonnet') + {
  pretrained_model:: 'google-bert/bert-base-uncased',
  frozen_layers:: 4,
  pretrained_learning_rate:: 6e-5,
  epochs:: 30,
}
