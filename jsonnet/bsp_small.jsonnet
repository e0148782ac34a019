// The quick Prolog parser: MiniLM, with what funql.jsonnet does for new combinations.
(import 'lib/parser.libsonnet') + (import 'lib/compositional.libsonnet') + {
  epochs:: 12,
  recombination+:: { entity: 0.6, 'node+entity': 0.2, 'span+node+entity': 0.2 },
  model+: { beam_size: 8 },
}
