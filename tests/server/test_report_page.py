import pytest

from my_library.languages import create_language
from my_library.reporting import outcomes, report_page, scoring

OVERFLOWING = "all => all.filter(each => each.scrollWidth > each.clientWidth).length"


@pytest.mark.parametrize("width", [360, 1200])
def test_a_report_fits_and_no_label_runs_into_its_value(browser, width):
    language, data = create_language("prolog", {"facts": "geoquery:facts"}), "fixtures/geoquery.tsv"
    pairs = language.files.read_pairs(data)
    results = [{"confidence": 0.5, "abstained": False}] * len(pairs)
    found = outcomes.of_parser(language, pairs, ["answer(A,state(A))"] * len(pairs))
    scored = scoring.of_predictions("run", language.name, data, found, results)
    with browser.new_page(viewport={"width": width, "height": 800}) as page:
        page.set_content(report_page.render([scored, scored]).replace("<details", "<details open"))
        assert page.locator("dt", has_text="Confidence").first.is_visible()
        assert page.locator("html, dt").evaluate_all(OVERFLOWING) == 0
