(import 'agrr_slides.jsonnet') + { layer_mix:: false }
