// A gapping model on XLM-R large, for when accuracy matters more than speed and size.
(import 'agrr_plain.jsonnet') + {
  pretrained_model:: 'FacebookAI/xlm-roberta-large',
  pretrained_dim:: 1024,
  pretrained_layers:: 18,
  frozen_layers:: 12,
  cache_frozen_layers:: true,
  layer_mix:: false,  // so that one frozen layer is cached, and not twelve
  epochs:: 4,
  recombination+:: { list: 0.03, define: 0.02, verbless: 0.01 },
  pretrained_learning_rate:: 8e-5,
}
