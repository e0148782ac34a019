// The recommended gapping model on the official split. It downloads train.csv.
(import 'agrr.jsonnet') + {
  train_data_path: 'agrr:train',
  validation_data_path: 'agrr:dev',
  warmup_steps:: 200,
}
