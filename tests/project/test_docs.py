import re
from pathlib import Path

import pytest

from benchmarks import support

ROOT = Path(__file__).parents[2]


# The other pages' examples need a download, or have tests of their own.
PAGES = ["component", "grids", "lab", "phrases", "python", "recipes", "segmentation"]


def run_examples(page):
    examples = re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.S)
    assert examples
    for example in examples:
        exec(example, {})


@pytest.mark.parametrize("page", PAGES)
def test_the_examples_hold(page):
    run_examples(ROOT / "docs" / f"{page}.md")


def test_the_readme_holds():
    run_examples(ROOT / "README.md")


def test_the_table_of_languages_is_that_of_the_models():
    assert support.table() in (ROOT / "docs" / "languages.md").read_text("utf-8")


def test_links_lead_somewhere():
    links = [
        page.parent / target
        for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md"))
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []
