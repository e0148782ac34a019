(import 'agrr_slides.jsonnet') + { model+: { use_classifier: false } }
