// The quick Prolog parser: bsp.jsonnet on MiniLM.
(import 'bsp.jsonnet') + {
  multilingual:: false,  // for questions in any language
  pretrained_model:: if $.multilingual
  then 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2'
  else 'sentence-transformers/all-MiniLM-L6-v2',
  pretrained_layers:: 6,
  frozen_layers:: 0,
  pretrained_learning_rate:: 1e-4,
  epochs:: 16,
  learn_lexicon:: $.multilingual,  // names may be translated
}
