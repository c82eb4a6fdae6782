"""The table in docs/languages.md of what each bundled model has, read from the models."""

from collections import Counter

import spacy_analogy
from spacy_analogy.morphology.loading import BUNDLED, bundled_languages

_CLASSES = ("NOUN", "VERB", "ADJ")


def describe(lang: str) -> list[str]:
    engine = spacy_analogy.load(lang).engine
    memory, classes = engine.memory, engine.inventory.classes
    n_words = len(memory.book.stored.choices) + sum(1 for _ in memory)
    inflecting = Counter(x.pos for x in memory if len(set(x.forms.values())) > 1)
    others = sorted((engine.inventory.open | inflecting.keys()) - {*_CLASSES, "AUX"})
    cells = [
        f"{len(own.cells):,}: {', '.join(sorted(n for n in own.values if '[' not in n))}"
        + ", possessor" * any("[psor]" in name for name in own.values)
        + ", object" * any("obj]" in name for name in own.values)
        if (own := classes.get(pos))
        else "–"
        for pos in _CLASSES
    ]
    size = sum(path.stat().st_size for path in (BUNDLED / lang).iterdir())
    card = f"[{lang}](../spacy_analogy/models/{lang}/README.md)"
    return [
        card,
        f"{n_words:,}" if n_words else "–",
        *cells,
        ", ".join(others) or "–",
        f"{size / 1e6:.1f}",
    ]


def table() -> str:
    head = "| | known words | noun cells | verb cells | adjective cells | also inflect | MB |"
    rows = [f"| {' | '.join(describe(lang))} |" for lang in bundled_languages()]
    return "\n".join([head, "|-|-:|-|-|-|-|-:|", *rows])


if __name__ == "__main__":
    print(table())
