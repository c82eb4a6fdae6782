import os
import shutil

import pytest
import spacy

from spacy_analogy.lab.workbench import Workbench


@pytest.fixture(scope="session")
def make_bench(de):
    def make(lexicon):
        nlp = spacy.blank("xx")
        nlp.add_pipe("analogy").morphology = de
        return Workbench(nlp, lexicon)

    return make


@pytest.fixture
def lexicon(tmp_path):
    return tmp_path / "words.tsv"


@pytest.fixture(scope="session")
def browser():
    webdriver = pytest.importorskip("selenium.webdriver", reason="needs selenium")
    chromium, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not (chromium and driver):
        pytest.skip("needs chromium and chromedriver on PATH")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    flags = "headless disable-gpu disable-quic disable-background-networking disable-sync"
    for flag in [*flags.split(), "disable-component-update", "disable-dev-shm-usage"]:
        options.add_argument(f"--{flag}")
    options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as chrome:
        yield chrome
