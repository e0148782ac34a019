// What the parser configs share. Hidden fields (::) are settings: override one by its name, as in
// --overrides '{"pretrained_model": "sentence-transformers/all-MiniLM-L6-v2"}', and all that
// depends on it follows.
{
  pretrained_model:: null,  // the encoder; null trains a Transformer from scratch
  pretrained_layers:: null,  // keep only this many of its lowest layers
  frozen_layers:: null,  // freeze its embeddings and this many layers
  layer_mix:: true,  // a weighted sum of its layers, or else the last one
  embedder:: 'windowed_transformer',  // or 'pretrained_transformer', which is AllenNLP's own
  tokenizer:: $.pretrained_model,  // from scratch, null reads words and a model's name its pieces
  mark_entities:: true,  // tell it which words name entities in the facts

  dim:: 256,  // the width of the decoder, and of an encoder from scratch
  feedforward_dim:: 2 * $.dim,  // the width of their feed-forward layers
  layers:: 2,  // their depth
  heads:: 8,  // their attention heads
  dropout:: 0.1,  // the share of activations that training drops
  copy:: true,  // let the decoder copy from the question

  facts:: 'geoquery:facts',  // or a list, such as your own declaration and facts
  grammar:: $.facts != null && $.copy,  // write only queries that fit the facts' types
  learn_lexicon:: false,  // learn other words for names, and which predicates to copy from which words
  coverage_weight:: 0,  // rank the beam also by how well each query accounts for the question
  // Samples per training example and epoch, by technique. {} turns recombination off.
  recombination:: { entity: 0.5, 'nesting+entity': 0.25, nesting: 0.25 },
  fresh_samples:: true,  // new ones each epoch, or else drawn once
  entities_from_facts:: true,  // swap in any entity of the facts, not only those seen in training

  // true holds out a sixth of the training data, and keeps the epoch that is best on it.
  // false trains on all of it, and keeps the last epoch.
  validate:: false,
  // Fit the confidence: to the validation data, or else to a sixth of the training data, which
  // joins the rest for the last quarter of the epochs.
  calibrate:: true,
  seed:: 1,  // the seed of the weights, the order of batches and the samples
  pretraining_epochs:: 0,  // of the decoder, on sampled queries alone
  epochs:: error 'set epochs',  // with recombination
  fine_tuning_epochs:: 0,  // then on the originals alone, at a tenth of the rate
  batch_size:: 16,  // examples in a step
  learning_rate:: 1e-3,  // the peak learning rate
  pretrained_learning_rate:: 1e-4,  // the peak rate of the pretrained encoder
  warmup_steps:: 150,  // the steps over which the rate rises to that peak
  decay:: 'linear',  // or 'none' or 'inverse_sqrt'

  about:: {},  // for the page: any of a title, a description and a list of examples

  local pretrained = $.pretrained_model != null,
  local encoder = (import 'encoder.libsonnet')($),
  marks_words:: $.mark_entities && $.facts != null,
  local marks = $.marks_words,
  local mark_dim = if marks then 32 else 0,

  random_seed: $.seed,
  numpy_seed: $.seed,
  pytorch_seed: $.seed,

  dataset_reader: {
    type: 'geoquery',
    pretrained_model: $.tokenizer,
    token_indexers: {
      tokens: { type: if pretrained then 'piece_ids' else 'single_id' },
      [if marks then 'marks']: {
        type: 'single_id',
        namespace: 'entity_kinds',
        feature_name: 'ent_type_',
        default_value: '@@UNKNOWN@@',  // so that word dropout takes a mark away
      },
    },
    targets: 'tokens',
    variables: 'relative',
    copy_names: $.copy,
    facts: $.facts,
  },
  train_data_path: if $.validate then 'geoquery:train_fit' else 'geoquery:train',
  validation_data_path: if $.validate then 'geoquery:train_held_out' else null,
  // A user's own training file is known only once the overrides are applied.
  after_overrides(config)::
    local data = config.train_data_path;
    local has_none = std.member([null, 'geoquery:train_held_out'], std.get(config, 'validation_data_path'));
    local split =
      if $.validate && has_none && data != 'geoquery:train_fit'
      then config { train_data_path: 'fit:' + data, validation_data_path: 'held_out:' + data }
      else config;
    if $.learn_lexicon then split { dataset_reader+: { learn_from: split.train_data_path } } else split,
  datasets_for_vocab_creation: ['train'],
  // Only concatenated samples have these separators, and they come after the vocabulary is made.
  vocabulary: { tokens_to_add: { tokens: ['</s>', '[SEP]'] } },

  model: {
    type: 'semantic_parser',
    [if $.about != {} then 'about']: $.about,
    source_embedder: {
      token_embedders: {
        tokens: if pretrained then encoder.embedder else { type: 'embedding', embedding_dim: $.dim - mark_dim },
        [if marks then 'marks']: {
          type: 'embedding',
          embedding_dim: mark_dim,
          vocab_namespace: 'entity_kinds',
        },
      },
    },
    encoder: if pretrained then null else {
      type: 'pytorch_transformer',
      input_dim: $.dim,
      num_layers: $.layers,
      feedforward_hidden_dim: $.feedforward_dim,
      num_attention_heads: $.heads,
      positional_encoding: 'sinusoidal',
      dropout_prob: $.dropout,
    },
    decoder: {
      dim: $.dim,
      num_layers: $.layers,
      num_heads: $.heads,
      feedforward_dim: $.feedforward_dim,
      dropout: $.dropout,
      copy: $.copy,
      [if $.learn_lexicon then 'embed_copies']: true,
    },
    // Stock embeddings start so small that the position encodings would drown them.
    [if marks || !pretrained then 'initializer']: {
      regexes: [['token_embedder_\\w+\\.weight$', { type: 'normal', std: 1 }]],
    },
    dropout: $.dropout,
    word_dropout: 0.05,
    facts: $.facts,
    constrain_decoding: $.grammar,
    [if $.coverage_weight > 0 then 'coverage_weight']: $.coverage_weight,
    beam_size: 5,
  },

  data_loader: {
    batch_sampler: { type: 'bucket', batch_size: $.batch_size, sorting_keys: ['source_tokens'] },
  },
  validation_data_loader: { batch_size: 32 },

  trainer: {
    type: 'staged',
    [if $.calibrate then 'calibrate']: true,
    num_epochs: $.pretraining_epochs + $.epochs + $.fine_tuning_epochs,
    pretraining_epochs: $.pretraining_epochs,
    fine_tuning_epochs: $.fine_tuning_epochs,
    recombination: if $.recombination == {} then null else {
      type: 'geoquery',
      techniques: $.recombination,
      fresh: $.fresh_samples,
      facts: if $.entities_from_facts then $.facts else null,
      seed: $.seed,
    },
    optimizer: {
      type: 'fused_adamw',
      lr: $.learning_rate,
      [if pretrained then 'parameter_groups']: [[[encoder.weights], { lr: $.pretrained_learning_rate }]],
    },
    learning_rate_scheduler: { type: 'warm_up', warmup_steps: $.warmup_steps, decay: $.decay },
    [if pretrained && encoder.no_grad != [] then 'no_grad']: encoder.no_grad,
    grad_norm: 1,
    validation_metric: ['+strict'] + (if $.facts == null then [] else ['+execution']),
    checkpointer: { type: 'atomic', keep_most_recent_by_count: 1, save_every_num_epochs: if pretrained then 5 else 1 },
    run_confidence_checks: false,  // they mistake a bias before a LayerNorm for a fault
  },
}
