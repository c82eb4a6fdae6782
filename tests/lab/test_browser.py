import re
import subprocess
import sys
from pathlib import Path

import pytest

import spacy_analogy

pytest.importorskip("selenium", reason="needs selenium")

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

MARKUP = '"><img src=x onerror=alert(1)></textarea><u>{{7*7}}'
PLURAL = '[name="cell:Case=Nom|Number=Plur"]'


class Page:
    def __init__(self, browser, url, lexicon):
        self.browser, self.url, self.lexicon = browser, url, lexicon

    def open(self, path=""):
        self.browser.get(self.url + path)
        # A browser moves the focus a little after loading.
        self.wait("return document.activeElement !== document.body || location.search")

    def wait(self, script):
        WebDriverWait(self.browser, 20, 0.05).until(lambda b: b.execute_script(script))

    def all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def one(self, selector):
        return self.browser.find_element("css selector", selector)

    def value(self, selector):
        return self.one(selector).get_property("value")

    def enter(self, *keys, at=None):
        """Type where the focus is, or over a field's text, and wait for the page of Enter."""
        self.browser.execute_script("window.isOld = true")
        if at:
            self.browser.execute_script(
                "arguments[0].focus(); arguments[0].select?.()", self.one(at)
            )
        ActionChains(self.browser, duration=0).send_keys(*keys, Keys.ENTER).perform()
        self.wait("return !window.isOld && document.readyState === 'complete'")


@pytest.fixture(scope="module")
def page(browser, tmp_path_factory):
    lexicon = tmp_path_factory.mktemp("lab") / "words.tsv"
    command = ["-m", "spacy_analogy", "lab", "-m", "de", "--port", "0", "--lexicon", lexicon]
    root = Path(spacy_analogy.__file__).parents[1]
    with subprocess.Popen([sys.executable, *command], cwd=root, stdout=subprocess.PIPE) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline().decode())[0]
            browser.set_window_size(1200, 800)
            yield Page(browser, url, lexicon)
        finally:
            server.terminate()


def test_pick_correct_and_save_by_keyboard(page):
    page.open()
    page.enter("Knarpf", Keys.TAB, "N", Keys.TAB)
    assert len(page.all(".choices a")) > 2
    first = [field.get_property("value") for field in page.all(".blocks input")]
    page.enter(at=".choices li:nth-child(2) a")
    assert page.one(".choices li:nth-child(2) a").get_attribute("aria-current")
    assert [field.get_property("value") for field in page.all(".blocks input")] != first
    page.enter("Knarpfata, Knarpfs", at=PLURAL)
    assert "Saved Knarpf" in page.one("[role=status]").text
    assert page.value(PLURAL) == "Knarpfata, Knarpfs"
    assert "Knarpf" in page.one("#lexicon .words").text
    mine = spacy_analogy.load("de", lexicon=page.lexicon)
    assert mine.analyze("Knarpfata")[0][:3] == (
        "Knarpf",
        "NOUN",
        "Case=Nom|Gender=Masc|Number=Plur",
    )
    page.open("sentences?text=Knarpfata")
    assert page.one(".valid").text == "Knarpfata"


def test_a_refused_table_keeps_its_corrections(page):
    page.open("?word=Blaum&like=Baum")
    assert page.value(PLURAL) == "Bläume"
    page.enter("=1+1", at=PLURAL)
    assert "formula" in page.one("[role=alert]").text
    assert page.value(PLURAL) == "=1+1"
    page.enter("Blaumen", at=PLURAL)
    assert "\tBlaumen\n" in page.lexicon.read_text()


def test_solve_and_check(page):
    page.open("analogies")
    page.enter("sagen", Keys.TAB, "sagte", Keys.TAB, "gehen")
    assert page.one("#answer").text == "sagen : sagte :: gehen : ging"
    page.enter("gehst", at="[name=d]")
    assert "It does not hold" in page.one("#answer").text


def test_a_sentence_is_coloured(page):
    page.open("sentences")
    page.enter("Der Hund laufte ins Haus.", Keys.TAB)
    assert [word.text for word in page.all(".wrong")] == ["laufte"]
    assert page.one("rt").text == "lief"
    assert "laufen : lief" in page.one("#answer table").text
    colours = {page.one(s).value_of_css_property("background-color") for s in (".wrong", ".valid")}
    assert len(colours) == 2


def test_markup_stays_text(page):
    def check(selector):
        assert MARKUP in page.one(selector).text
        assert page.all("img, u, script") == []

    page.open("?word=Wug&like=Tag")
    page.enter(MARKUP, at="[name=word]")
    check("#table h2")
    page.enter(at="#table button")
    check("#lexicon")
    assert page.value(PLURAL).lower() == f"{MARKUP}e"
    page.enter(f"{MARKUP}?", at="[name=word]")
    check("[role=alert]")
    page.open("analogies?a=a&b=b")
    page.enter(MARKUP, at="[name=c]")
    check("#answer")
    page.open("sentences")
    page.enter(MARKUP, Keys.TAB)
    assert page.value("textarea") == MARKUP
    assert page.all("img, u, script") == []


def test_a_narrow_window_needs_no_sideways_scrolling(page):
    size = {"width": 360, "height": 700, "deviceScaleFactor": 1, "mobile": False}
    page.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
    for path in ("?word=blorfig", "analogies?a=a&b=ab&c=c", "sentences?text=Er+laufte"):
        page.open(path)
        assert page.browser.execute_script("return document.documentElement.scrollWidth") <= 360
    page.browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
