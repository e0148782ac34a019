(import 'agrr_slides.jsonnet') + { attention:: false }
