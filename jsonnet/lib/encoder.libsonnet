// A pretrained encoder, as our embedder or as AllenNLP's own, from a config's settings.
function(settings)
  local common = { type: settings.embedder, model_name: settings.pretrained_model, last_layer_only: !settings.layer_mix };
  if settings.embedder == 'windowed_transformer' then {
    embedder: common {
      num_layers: settings.pretrained_layers,
      frozen_layers: settings.frozen_layers,
      [if std.get(settings, 'cache_frozen_layers', false) then 'cache_frozen_layers']: true,
      [if std.get(settings, 'adapter_rank') != null then 'adapter_rank']: settings.adapter_rank,
    },
    frozen: {},
    weights: '\\.transformer\\.',
    no_grad: [],
  } else if settings.embedder == 'pretrained_transformer' then {
    embedder: common {
      [if settings.pretrained_layers != null then 'transformer_kwargs']: { num_hidden_layers: settings.pretrained_layers },
    },
    frozen: { eval_mode: true },
    weights: '\\.transformer_model\\.',
    local frozen = if settings.frozen_layers == null then [] else
      ['embeddings'] + ['\\w+\\.layer\\.%d' % layer for layer in std.range(0, settings.frozen_layers - 1)],
    no_grad: [self.weights + part + '\\.' for part in ['pooler'] + frozen],
  } else error "embedder must be 'windowed_transformer' or 'pretrained_transformer'"
