// A Transformer parser from scratch. It needs no pretrained weights or tokenizer.
(import 'lib/parser.libsonnet') + {
  dim:: 128,
  heads:: 4,
  epochs:: 60,
  batch_size:: 32,
  learning_rate:: 2e-3,
}
