// The stock parser: allennlp-models' composed_seq2seq, with BERT and a 2-layer Transformer decoder.
{
  pretrained_model:: 'google-bert/bert-base-uncased',
  pretrained_dim:: 768,
  dim:: 256,
  epochs:: 40,

  dataset_reader: { type: 'geoquery_seq2seq', pretrained_model: $.pretrained_model },
  train_data_path: 'geoquery:train',
  datasets_for_vocab_creation: ['train'],
  model: {
    type: 'composed_seq2seq',
    source_text_embedder: {
      token_embedders: { tokens: { type: 'pretrained_transformer', model_name: $.pretrained_model } },
    },
    encoder: {
      type: 'feedforward',
      feedforward: { input_dim: $.pretrained_dim, num_layers: 1, hidden_dims: $.dim, activations: 'linear' },
    },
    decoder: {
      decoder_net: {
        type: 'stacked_self_attention',
        decoding_dim: $.dim,
        target_embedding_dim: $.dim,
        feedforward_hidden_dim: 2 * $.dim,
        num_layers: 2,
        num_attention_heads: 8,
      },
      target_embedder: { embedding_dim: $.dim, vocab_namespace: 'target_tokens' },
      target_namespace: 'target_tokens',
      beam_search: { beam_size: 5, max_steps: 150 },
    },
  },
  data_loader: { batch_sampler: { type: 'bucket', batch_size: 16, sorting_keys: ['source_tokens'] } },
  trainer: {
    type: 'staged',
    num_epochs: $.epochs,
    optimizer: { type: 'fused_adamw', lr: 1e-3, parameter_groups: [[['transformer_model'], { lr: 5e-5 }]] },
    learning_rate_scheduler: { type: 'warm_up', warmup_steps: 150, decay: 'linear' },
    grad_norm: 1,
    precision: 'float32',  // the stock loss would be summed in bfloat16
    checkpointer: { type: 'atomic', keep_most_recent_by_count: 1, save_every_num_epochs: 5 },
    run_confidence_checks: false,
  },
}
