// What the gapping configs share. Hidden fields (::) are settings: override one by its name,
// as in --overrides '{"pretrained_model": "DeepPavlov/rubert-base-cased"}', and all that
// depends on it follows.
{
  pretrained_model:: 'google-bert/bert-base-multilingual-cased',  // the encoder
  pretrained_dim:: 768,  // the width of its vectors
  pretrained_layers:: null,  // keep only this many of its lowest layers
  fine_tune:: true,  // train the encoder too
  frozen_layers:: null,  // when fine-tuning, freeze the embeddings and this many layers
  cache_frozen_layers:: false,  // compute their output only once for each sentence
  adapter_rank:: null,  // train low-rank adapters in the other layers, and not their own weights
  layer_mix:: true,  // a weighted sum of the layers, or else the last one
  embedder:: 'windowed_transformer',  // or 'pretrained_transformer', which is AllenNLP's own
  lstm_dim:: 512,  // each way; 0 leaves the BiLSTM out
  attention:: true,  // self-attention after the BiLSTM
  hidden_dim:: 0,  // of a tanh layer before the label scores; 0 leaves it out
  dropout:: 0.1,  // the share of activations that training drops

  // Fresh samples per training sentence and epoch, by technique.
  recombination:: {},
  treebanks:: [],  // CoNLL-U, for the techniques plain, graft and coordinate
  tricky:: [],  // sentences with their right restorations, for the technique extra
  labelled:: [],  // further labelled sentences, for the technique extra

  judge:: null,  // the masked language model that judges restored sentences, or null for none
  calibrate:: true,  // fit the probability and the confidence to the validation data
  seed:: 1,  // the seed of the weights, the order of batches and the samples
  epochs:: error 'set epochs',  // passes over the data
  batch_size:: 16,  // examples in a step
  negative_share:: 1,  // how many of the sentences without a gap each epoch has
  longest:: null,  // train on no sentence of more pieces than this
  learning_rate:: 1e-3,  // the peak learning rate
  pretrained_learning_rate:: $.learning_rate,  // the peak rate of the pretrained encoder
  warmup_steps:: 100,  // the steps over which the rate rises to that peak

  about:: {},  // for the page: any of a title, a description and a list of examples

  local encoder = (import 'encoder.libsonnet')($),
  local encoded_dim = if $.lstm_dim > 0 then 2 * $.lstm_dim else $.pretrained_dim,
  local lstm = { type: 'padded_bilstm', input_size: $.pretrained_dim, hidden_size: $.lstm_dim },
  local attention = {
    type: 'residual_self_attention',
    input_dim: encoded_dim,
    num_heads: 3,
    head_dim: 64,
    dropout: $.dropout,
  },
  local encoders = (if $.lstm_dim > 0 then [lstm] else []) + (if $.attention then [attention] else []),

  random_seed: $.seed,
  numpy_seed: $.seed,
  pytorch_seed: $.seed,

  dataset_reader: { type: 'agrr', pretrained_model: $.pretrained_model },
  train_data_path: 'agrr:dev_fit',
  validation_data_path: 'agrr:dev_held_out',
  datasets_for_vocab_creation: ['train'],

  model: {
    type: 'gapping_tagger',
    [if $.about != {} then 'about']: $.about,
    text_field_embedder: {
      token_embedders: {
        tokens: encoder.embedder { train_parameters: $.fine_tune } + (if $.fine_tune then {} else encoder.frozen),
      },
    },
    encoder: if encoders == [] then null else { type: 'compose', encoders: encoders },
    [if $.hidden_dim > 0 then 'feedforward']: {
      input_dim: encoded_dim,
      num_layers: 1,
      hidden_dims: $.hidden_dim,
      activations: 'tanh',
    },
    dropout: $.dropout,
    top_k: 3,
    [if $.judge != null && $.calibrate then 'judge']: {
      model_name: $.judge,
      treebanks: ['russian:gsd_fit', 'russian:taiga_fit'],
      tricky: ['tricky:fit', 'tricky:wider_fit'],
    },
  },

  data_loader: {
    batch_sampler: {
      type: 'downsampling_bucket',
      batch_size: $.batch_size,
      sorting_keys: ['tokens'],
      padding_noise: 0.04,
      label_field: 'has_gap',
      label: 0,
      share: $.negative_share,
      [if $.longest != null then 'max_length']: $.longest,
    },
  },
  validation_data_loader: { type: 'by_length', batch_size: 16, sorting_key: 'tokens' },

  trainer: {
    type: 'staged',
    [if $.calibrate then 'calibrate']: true,
    num_epochs: $.epochs,
    recombination: if $.recombination == {} then null else {
      type: 'agrr',
      techniques: $.recombination,
      seed: $.seed,
      [if $.treebanks != [] then 'treebanks']: $.treebanks,
      [if $.tricky != [] then 'tricky']: $.tricky,
      [if $.labelled != [] then 'labelled']: $.labelled,
    },
    optimizer: {
      type: 'fused_adamw',
      lr: $.learning_rate,
      [if $.fine_tune then 'parameter_groups']: [[[encoder.weights], { lr: $.pretrained_learning_rate }]],
    },
    learning_rate_scheduler: { type: 'warm_up', warmup_steps: $.warmup_steps, decay: 'linear' },
    [if encoder.no_grad != [] then 'no_grad']: encoder.no_grad,
    grad_norm: 5,
    validation_metric: '+full_f1',
    checkpointer: { type: 'atomic', keep_most_recent_by_count: 1 },
    run_confidence_checks: false,  // they mistake a bias before a LayerNorm for a fault
  },
}
