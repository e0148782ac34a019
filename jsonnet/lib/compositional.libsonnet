// A small encoder, and all that helps with combinations that training never showed.
{
  multilingual:: false,  // for questions in any language
  pretrained_model:: if $.multilingual
  then 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2'
  else 'sentence-transformers/all-MiniLM-L6-v2',
  pretrained_layers:: if $.multilingual then 6 else 4,
  frozen_layers:: 0,
  pretrained_learning_rate:: 2e-4,
  batch_size:: 24,
  warmup_steps:: 60,

  learn_lexicon:: true,
  coverage_weight:: 0.4,
  recombination:: {
    entity: 0.2,
    'span+entity': 0.4,
    'node+entity': 0.35,
    'span+node+entity': 0.4,
    'deeper+node+entity': 0.25,
    'deeper+deeper+entity': 0.15,
  },
}
