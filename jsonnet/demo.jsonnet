// The parser that `make run` trains: tsp.jsonnet, cut down to about five minutes.
(import 'tsp.jsonnet') + { epochs:: 30 }
