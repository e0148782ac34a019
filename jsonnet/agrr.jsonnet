// The recommended gapping model, which is also trained for ordinary text.
(import 'agrr_plain.jsonnet') + (import 'lib/running_text.libsonnet') + {
  tricky:: ['tricky:fit'],
  recombination+:: {
    mirror: 0.01,
    misplace: 0.01,
    extra: 0.2,
    'extra+dash': 0.02,
    'extra+define': 0.02,
    'extra+misplace': 0.02,
    'extra+mirror': 0.01,
  },
  longest:: 128,
  cache_frozen_layers:: true,
  model+: { gap_first: true, threshold: 0.7 },
}
