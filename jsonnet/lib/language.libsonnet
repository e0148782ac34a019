// A parser for any registered language. Add it to bsp.jsonnet or tsp.jsonnet, and set `language`.
{
  language:: error 'set language',
  language_settings:: {},
  facts:: null,
  grammar:: false,  // hold the beam to the language's grammar, if it has one
  mark_entities:: false,  // tell the encoder the language's mark for each word, if it gives any
  recombination:: {},

  train_data_path: 'name-your-file-with-train_data_path',
  validation_data_path: null,

  marks_words:: $.mark_entities,
  local reader = super.dataset_reader,
  dataset_reader: {
    type: 'pairs',
    language: $.language,
    language_settings: $.language_settings,
    pretrained_model: $.tokenizer,
    token_indexers: reader.token_indexers {
      [if $.pretrained_model == null then 'tokens']+: { lowercase_tokens: true },
    },
    copy_names: $.copy,
  },
  model+: { target_language: $.language, language_settings: $.language_settings },
  trainer+: {
    recombination: if $.recombination == {} then null else {
      type: 'language',
      techniques: $.recombination,
      fresh: $.fresh_samples,
      seed: $.seed,
    },
  },
}
