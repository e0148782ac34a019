(import 'agrr_slides.jsonnet') + { model+: { use_crf: false } }
