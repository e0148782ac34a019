// Trains pretrained:sql on what corpus/assemble.py gathers, in three rounds. The start_from of a
// later round is the folder of the one before.
(import 'lib/sql.libsonnet') + {
  corpus:: 'runs/corpus',
  round:: 1,
  local own = [
    { file: 'first', epochs: 3, rate: 1e-3, warmup_steps: 300 },
    { file: 'second', epochs: 4, rate: 8e-4, warmup_steps: 300 },
    { file: 'third', epochs: 1, rate: 3e-4, warmup_steps: 30 },
  ][$.round - 1],
  seed:: $.round,
  today:: '2025-06-15',
  epochs:: own.epochs,
  learning_rate:: own.rate,
  warmup_steps:: own.warmup_steps,
  calibrate:: false,  // scripts/fit_confidence.py fits the confidence
  train_data_path: '%s/%s.jsonl' % [$.corpus, own.file],
  validation_data_path: $.corpus + '/validation.jsonl',
}
