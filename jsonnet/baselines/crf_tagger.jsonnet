// The stock tagger: allennlp-models' crf_tagger, with multilingual BERT and a BiLSTM.
{
  pretrained_model:: 'google-bert/bert-base-multilingual-cased',
  pretrained_dim:: 768,
  max_length:: 512,
  epochs:: 3,

  local encoder = { type: 'pretrained_transformer_mismatched', model_name: $.pretrained_model, max_length: $.max_length },

  dataset_reader: { type: 'agrr_tags', token_indexers: { tokens: encoder { namespace: 'pieces' } } },
  train_data_path: 'agrr:dev_fit',
  datasets_for_vocab_creation: ['train'],
  model: {
    type: 'crf_tagger',
    text_field_embedder: { token_embedders: { tokens: encoder } },
    encoder: { type: 'lstm', input_size: $.pretrained_dim, hidden_size: 256, bidirectional: true },
    label_encoding: 'BIO',
    calculate_span_f1: false,
    dropout: 0.1,
  },
  data_loader: { batch_sampler: { type: 'bucket', batch_size: 16, sorting_keys: ['tokens'] } },
  trainer: {
    type: 'staged',
    precision: 'float32',  // the stock CRF would sum its paths in bfloat16
    num_epochs: $.epochs,
    optimizer: { type: 'fused_adamw', lr: 1e-3, parameter_groups: [[['transformer_model'], { lr: 5e-5 }]] },
    learning_rate_scheduler: { type: 'warm_up', warmup_steps: 50, decay: 'linear' },
    grad_norm: 5,
    checkpointer: { type: 'atomic', keep_most_recent_by_count: 1 },
    run_confidence_checks: false,
  },
}
