"""An editor's review of a Russian text on the page."""

import pytest
from playwright.sync_api import expect

TEXT = "Я люблю чай, а они — кофе. Кот на окне спит, а пёс – у двери."


@pytest.fixture(scope="module")
def address(serving, gapping_run, tmp_path_factory):
    from my_library.commands import launcher

    folder = tmp_path_factory.mktemp("review") / "gaps"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("sys.argv", ["allennlp", "export", str(gapping_run), str(folder)])
        launcher.main()
    with serving(folder) as server:
        yield server.address


@pytest.fixture
def page(browser, address):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        yield page


def submit(page, text):
    page.locator("textarea").fill(text)
    page.get_by_role("button", name="Put the verbs back").click()
    expect(page.locator(".asked")).to_have_text(text)
    return page.locator(".restored")


def test_a_change_is_rejected_where_it_stands_and_stays_so(page):
    restored = submit(page, TEXT)
    restored.get_by_role("button", name="Reject «любят»").click()
    expect(page.get_by_role("checkbox").first).not_to_be_checked()
    submit(page, f"Наш дом — самый старый на улице. {TEXT}")
    expect(restored).to_contain_text("на улице. Я люблю чай, а они — ∅кофе.")
    expect(restored.locator("ins")).to_have_text(["спит"])
    restored.get_by_role("button", name="Accept «любят»").press("Enter")
    expect(restored.locator("ins")).to_have_text(["любят", "спит"])


def test_a_suggestion_is_unticked_until_it_is_taken(page):
    suggestion = {"start": 1, "end": 4, "text": " <b> ", "confidence": 0.3}
    gap = {"offset": 4, "reason": "of a doubt", "suggestion": suggestion}
    sentence = {"text": "а — б", "start": 0, "end": 5, "has_gap": True, "probability": 1}
    answer = {"sentences": [sentence | {"spans": {}, "changes": [], "left_alone": [gap]}], "end": 5}
    page.route("**/predict/gaps", lambda route: route.fulfill(json=answer))
    expect(restored := submit(page, "а — б")).to_have_text("а — ∅1б")
    page.locator(".left-alone").get_by_role("checkbox", checked=False).check()
    expect(restored).to_have_text("а <b> б")
