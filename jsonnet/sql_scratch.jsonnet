// A parser for one database that starts from no other, for questions that aren't in English:
// --overrides '{"train_data_path": "pairs.csv", "database": "clinic.sqlite"}'
// With no train_data_path, it learns from the schema alone.
(import 'lib/parser.libsonnet') + (import 'lib/language.libsonnet') + {
  database:: null,
  // Other words for a table, a table.column or a table.column=value.
  synonyms:: {},
  locale:: 'en',  // how questions write numbers and dates: with 'en-GB', 3/4/2023 is in April
  max_seconds:: 5,  // for all the queries of one question
  max_rows:: 10000,
  corrections:: true,  // put queries right for the way in which the data is stored
  link_values:: true,  // tell the encoder which columns hold the question's values

  pretrained_model:: 'sentence-transformers/all-MiniLM-L6-v2',
  frozen_layers:: 0,
  epochs:: 14,
  grammar:: true,
  mark_entities:: $.link_values,
  // The number of samples in an epoch doesn't depend on the number of pairs.
  samples_per_epoch:: 1200,
  // Each technique's share of them.
  recombination:: {
    'value+wording': 0.25,
    'condition+value+wording': 0.3,
    'subquery+value+wording': 0.06,
    'opposite+value+wording': 0.04,
    'schema+wording': 0.35,
  },

  language:: 'sql',
  language_settings:: {
    [name]: $[name]
    for name in ['database', 'synonyms', 'locale', 'max_seconds', 'max_rows', 'corrections', 'link_values']
  },
  train_data_path: 'schema',
  vocabulary+: {
    tokens_to_add+: { entity_kinds: ['word', 'table', 'column', 'value', 'number', 'date', 'name', 'hint'] },
  },
  model+: { beam_size: 8, max_steps: 100 },
  trainer+: {
    [if $.recombination != {} then 'recombination']+: { count_as: $.samples_per_epoch },
    // Alone, the accuracy on a few examples is too noisy to choose an epoch by.
    validation_metric: ['+execution', '-loss'],
  },
}
