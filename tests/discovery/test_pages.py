import re
from pathlib import Path

import pytest


@pytest.mark.parametrize("page", ["grids.md", "segmentation.md"])
def test_the_example_holds(page):
    text = (Path(__file__).parents[2] / "docs" / page).read_text("utf-8")
    (example,) = re.findall(r"```python\n(.*?)```", text, re.S)
    exec(example, {})
