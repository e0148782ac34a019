// A parser for FunQL, made for combinations that training never showed.
(import 'lib/parser.libsonnet') + (import 'lib/language.libsonnet') + {
  multilingual:: false,  // for questions in any language
  pretrained_model:: if $.multilingual
  then 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2'
  else 'sentence-transformers/all-MiniLM-L6-v2',
  pretrained_layers:: 6,
  frozen_layers:: 0,
  pretrained_learning_rate:: 2e-4,
  epochs:: 12,
  batch_size:: 32,
  warmup_steps:: 60,

  facts:: 'geoquery:facts',
  grammar:: true,
  mark_entities:: true,
  learn_aliases:: true,
  coverage_weight:: 0.3,
  recombination:: {
    entity: 0.3,
    'span+entity': 0.6,
    'span+span+entity': 0.4,
    'deeper+span+entity': 0.3,
    'deeper+deeper+entity': 0.15,
  },

  language:: 'funql',
  language_settings:: { facts: $.facts },
  train_data_path: 'geoquery_funql:standard_train',
  model+: { beam_size: 10, max_steps: 60 },
}
