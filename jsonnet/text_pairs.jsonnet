// BSP for targets in any language, such as SQL. Give it a TSV, CSV or JSON-lines file:
// --overrides '{"train_data_path": "pairs.csv"}'
(import 'bsp.jsonnet') + {
  facts:: null,
  assert $.facts == null : 'facts are for Prolog, and text targets take none',
  recombination:: { entity: 1 },

  train_data_path: 'name-your-file-with-train_data_path',
  validation_data_path: null,
  dataset_reader: {
    type: 'text_pairs',
    pretrained_model: $.tokenizer,
    token_indexers: {
      tokens: if $.pretrained_model != null then { type: 'piece_ids' }
      else { type: 'single_id', lowercase_tokens: true },
    },
    copy_names: $.copy,
  },
  model+: { target_language: 'text' },
  trainer+: {
    recombination: if $.recombination == {} then null else {
      type: 'text_pairs',
      techniques: $.recombination,
      fresh: $.fresh_samples,
      seed: $.seed,
    },
  },
}
