// A parser for FunQL.
(import 'lib/parser.libsonnet') + (import 'lib/language.libsonnet') + (import 'lib/compositional.libsonnet') + {
  facts:: 'geoquery:facts',
  grammar:: $.facts != null,
  mark_entities:: $.facts != null,
  epochs:: 12,

  language:: 'funql',
  language_settings:: { facts: $.facts },
  train_data_path: 'geoquery_funql:standard_train',
  model+: { beam_size: 12, max_steps: 60 },
}
