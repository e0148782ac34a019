// Trains pretrained:sql on what corpus/assemble.py gathers, in six rounds. The start_from of a
// later round is the folder of the one before.
(import 'lib/sql.libsonnet') + {
  corpus:: 'runs/corpus',
  round:: 1,
  local own = [
    { file: 'first', epochs: 3, rate: 1e-3, warmup_steps: 300 },
    { file: 'second', epochs: 4, rate: 8e-4, warmup_steps: 300 },
    { file: 'third', epochs: 1, rate: 3e-4, warmup_steps: 30 },
    { file: 'fourth', epochs: 2, rate: 7e-4, warmup_steps: 100 },
    { file: 'fifth', epochs: 6, rate: 7e-4, warmup_steps: 200 },
    { file: 'sixth', epochs: 3, rate: 3e-4, warmup_steps: 50 },
  ][$.round - 1],
  seed:: $.round,
  today:: '2025-06-15',
  epochs:: own.epochs,
  learning_rate:: own.rate,
  warmup_steps:: own.warmup_steps,
  lexicon:: if $.round > 3 then 'runs/lexicon',
  node_dropout:: if $.round > 3 then 0.2 else 0.1,
  calibrate:: false,  // scripts/fit_confidence.py fits the confidence
  train_data_path: '%s/%s.jsonl' % [$.corpus, own.file],
  validation_data_path: $.corpus + if $.round < 6 then '/validation.jsonl' else '/last_validation.jsonl',
}
