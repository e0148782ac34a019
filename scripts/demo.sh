#!/bin/sh
# Asks the clinic's database. Then trains a small parser, scores it and asks it a few questions.
# `make run` calls this.
set -eu

mkdir -p runs
[ -f runs/clinic.sqlite ] || python examples/clinic/make_database.py runs/clinic.sqlite
for question in "Which three doctors had the most visits in 2023?" "How many ambulances are there?"; do
    printf '\n%s\n' "$question"
    # Offline it says what it needs, and the rest can still run.
    allennlp ask runs/clinic.sqlite "$question" || break
done
echo

have_real_corpus() {
    python -c "
from my_library.data.corpora import locate
for part in ('train', 'test', 'facts'):
    locate('geoquery:' + part)" 2>/dev/null
}

if [ "${MY_LIBRARY_DATA:-}" != sample ] && have_real_corpus; then
    echo "Using the real GeoQuery corpus."
    run=runs/demo
    questions="What is the capital of Oregon?
How many rivers flow through Kansas?
Which states border the smallest state?
What is the average rainfall in Ohio?"
else
    [ "${MY_LIBRARY_DATA:-}" = sample ] || echo "The real GeoQuery corpus can't be found or downloaded."
    echo "Using the SAMPLE corpus, about an invented country. Its scores are no benchmark."
    export MY_LIBRARY_DATA=sample
    run=runs/demo_sample
    questions="What is the capital of Galdor?
How many rivers are in Harrow?
Which states border the largest state?"
fi

if [ -f "$run/metrics.json" ] && [ -f "$run/model.tar.gz" ]; then
    echo "$run is already trained. Delete it to train again."
else
    allennlp train jsonnet/demo.jsonnet --serialization-dir "$run" --force
fi

echo "Scores on the test questions:"
allennlp evaluate "$run/model.tar.gz" geoquery:test

echo "$questions" | allennlp predict "$run/model.tar.gz" - | python -c "
import json, sys
for result in map(json.loads, sys.stdin):
    answer = 'Declined: ' + result['reason'] if result['abstained'] else result.get('answer')
    print('', result['question'], result['query'], answer, sep='\n')"
