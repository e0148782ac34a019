// The system of Emelyanov and Artemova's slides. The values that they don't give come from their
// code: frozen BERT, the dropout, the rate, the clipping, and that the tanh is a hidden layer's.
// The warm-up is our choice.
// They trained on train.csv. To do so, override train_data_path with agrr:train and
// validation_data_path with agrr:dev.
(import '../lib/gapping.libsonnet') + {
  fine_tune:: false,
  hidden_dim:: self.lstm_dim,
  dropout:: 0.5,
  epochs:: 100,
  model+: { labels_on: 'pieces', constrain_decoding: false },
}
