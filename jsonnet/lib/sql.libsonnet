// The parser that reads a question with a schema, and points at its tables and columns.
{
  database:: null,  // a file, a folder of files or a server's address
  definitions:: null,  // a TOML file of your own terms
  synonyms:: {},  // other words for a table, a table.column or a table.column=value
  locale:: 'en',  // how questions write numbers and dates: with 'en-GB', 3/4/2023 is in April
  today:: null,  // the date from which "last month" is counted
  max_seconds:: 5,  // the time limit for all the queries of one question
  max_rows:: 10000,  // an answer that has more is cut short, and says so
  corrections:: true,  // put queries right for the way in which the data is stored

  start_from:: null,  // a parser of this shape, whose weights and confidence it takes
  pretrained_model:: 'sentence-transformers/all-MiniLM-L6-v2',  // the frozen encoder
  pretrained_dim:: 384,  // that encoder's width
  lexicon:: 'pretrained:sql',  // a shipped model or a folder, whose lexicon it takes
  dim:: 256,  // the width of the graph encoder and the decoder
  encoder_layers:: 4,  // the depth of the graph encoder
  layers:: 2,  // the depth of the decoder
  heads:: 8,  // their attention heads
  dropout:: 0.1,  // the share of activations that training drops
  node_dropout:: 0.1,  // how often training hides a name's vectors, so that the parser goes by its links

  samples_per_epoch:: error 'set samples_per_epoch',  // recombined samples, besides the training pairs
  recombination:: {},  // each technique's share of the samples
  validate:: false,  // hold out a sixth of the pairs, and keep the epoch that is best on them
  calibrate:: true,  // fit the confidence
  seed:: 1,  // the seed of the weights, the order of batches and the samples
  epochs:: error 'set epochs',  // passes over the pairs
  batch_size:: 32,  // examples in a step
  learning_rate:: 1e-3,  // the peak learning rate
  warmup_steps:: 300,  // the steps over which the rate rises to that peak
  about:: {},  // for the page: any of a title, a description and a list of examples

  local settings = { points: true } + {
    [name]: $[name]
    for name in ['database', 'definitions', 'synonyms', 'locale', 'today', 'max_seconds', 'max_rows', 'corrections']
  },
  // Of the graphs that the language makes.
  local sizes = { relations: 28 } + if $.lexicon == null then { traits: 44, measures: 9 } else { traits: 54, measures: 14 },
  local shape = { dim: $.dim, num_heads: $.heads, feedforward_dim: 2 * $.dim, dropout: $.dropout },

  random_seed: $.seed,
  numpy_seed: $.seed,
  pytorch_seed: $.seed,

  dataset_reader: {
    type: 'graph_pairs',
    language: 'sql',
    language_settings: settings,
    pretrained_model: $.pretrained_model,
    lexicon: $.lexicon,
    for_training: true,
  },
  validation_data_path: null,
  // A user's own file, and the flags that name its columns, are known only after the overrides.
  after_overrides(config)::
    local data = config.train_data_path;
    local splits = $.validate && std.get(config, 'validation_data_path') == null;
    config { validation_dataset_reader: config.dataset_reader { for_training: false } }
    + if splits then { train_data_path: 'fit:' + data, validation_data_path: 'held_out:' + data } else {},
  datasets_for_vocab_creation: ['train'],

  model: {
    type: 'semantic_parser',
    [if $.about != {} then 'about']: $.about,
    start_from: $.start_from,
    target_language: 'sql',
    language_settings: settings,
    graph_encoder: shape + sizes + { num_layers: $.encoder_layers, vector_dim: 2 * $.pretrained_dim, node_dropout: $.node_dropout },
    decoder: shape { num_layers: $.layers, copy: true },
    constrain_decoding: true,
    beam_size: 8,
    beam_margin: 9,
    max_steps: 160,
  },

  data_loader: {
    batch_sampler: { type: 'bucket', batch_size: $.batch_size, sorting_keys: ['graph'], padding_noise: 0.08 },
  },
  validation_data_loader: { batch_size: 16 },

  trainer: {
    type: 'staged',
    calibrate: $.calibrate,
    num_epochs: $.epochs,
    recombination: if $.recombination == {} then null else {
      type: 'language',
      techniques: $.recombination,
      count_as: $.samples_per_epoch,
      seed: $.seed,
    },
    optimizer: { type: 'fused_adamw', lr: $.learning_rate, betas: [0.9, 0.98], weight_decay: 0.05 },
    learning_rate_scheduler: { type: 'warm_up', warmup_steps: $.warmup_steps, decay: 'linear' },
    grad_norm: 1,
    // Alone, the accuracy on a few examples is too noisy to choose an epoch by.
    validation_metric: ['+execution', '-loss'],
    checkpointer: { type: 'atomic', keep_most_recent_by_count: 1 },
    run_confidence_checks: false,  // they mistake a bias before a LayerNorm for a fault
  },
}
