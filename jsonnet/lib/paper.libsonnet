// Autef and Hagège's parsers: word pieces on both sides, no copying, and one draw of samples.
// Where the paper is silent we take 8 heads, clip gradients at 1, give BERT its own rate, limit the
// output layer to the pieces seen in training, and keep the last epoch.
local base = (import 'parser.libsonnet') + {
  tokenizer:: 'google-bert/bert-base-uncased',
  layer_mix:: false,
  mark_entities:: false,
  copy:: false,
  calibrate:: false,
  recombination:: {},
  fresh_samples:: false,
  entities_from_facts:: false,
  batch_size:: 32,
  pretrained_learning_rate:: 5e-5,
  warmup_steps:: 0,
  decay:: 'none',

  dataset_reader+: {
    targets: 'pieces',
    variables: if $.recombination == {} then 'named' else 'relative',
  },
  model+: { decoder+: { norm_first: false }, word_dropout: 0, max_steps: 300 },
  trainer+: { optimizer+: { weight_decay: 0 } },
};
{
  // Table 1
  shallow: base { dim:: 128, feedforward_dim:: 128, layers:: 2, learning_rate:: 1e-3, epochs:: 200 },
  // Table 3
  large: base {
    dim:: 512,
    feedforward_dim:: 512,
    layers:: 6,
    learning_rate:: 1e-4,
    epochs:: 300,
    fine_tuning_epochs:: 100,
  },
  // The schedule of Vaswani et al., by its peak.
  adaptive: { warmup_steps:: 4000, decay:: 'inverse_sqrt', learning_rate:: 1 / std.sqrt(self.dim * 4000) },
  bert: { pretrained_model:: 'google-bert/bert-base-uncased', tokenizer:: self.pretrained_model },
  over_word_pieces: { local config = self, model+: { jaccard_word_pieces: config.tokenizer } },
}
