// Trains pretrained:sql on what corpus/assemble.py gathers, in two rounds. The second round's
// start_from is the first one's folder.
(import 'lib/sql.libsonnet') + {
  corpus:: 'runs/corpus',
  local is_first = $.start_from == null,
  today:: '2025-06-15',
  epochs:: if is_first then 3 else 4,
  learning_rate:: if is_first then 1e-3 else 8e-4,
  calibrate:: false,  // scripts/fit_confidence.py fits the confidence
  train_data_path: $.corpus + (if is_first then '/first.jsonl' else '/second.jsonl'),
  validation_data_path: $.corpus + '/validation.jsonl',
}
