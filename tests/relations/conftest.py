import numpy as np
import pytest
from spacy.vocab import Vocab

AGENTS = "teach:teacher bake:baker paint:painter sing:singer farm:farmer mäh:Mäher null:nan"


@pytest.fixture(scope="session")
def agents():
    return [tuple(pair.split(":")) for pair in AGENTS.split()]


@pytest.fixture(scope="session")
def table(agents):
    """Each agent noun lies one step from its verb. Corner lies opposite where it should."""
    random = np.random.default_rng(0)

    def direction():
        vector = random.normal(size=40)
        return vector / np.linalg.norm(vector)

    step, table = direction(), {}
    for base, derived in [*agents, ("hunt", "hunter")]:
        table[base] = direction()
        table[derived] = table[base] + step + 0.1 * direction()
    table["corn"] = direction()
    table["corner"] = direction() - table["corn"]
    return table | {f"filler{i}": direction() for i in range(60)}


@pytest.fixture(scope="session")
def make_vocab():
    def make_vocab(table):
        vocab = Vocab()
        for word, vector in table.items():
            vocab.set_vector(word, np.array(vector, dtype="f"))
        return vocab

    return make_vocab


@pytest.fixture(scope="session")
def vocab(make_vocab, table):
    return make_vocab(table)


@pytest.fixture(scope="session")
def glove(table, tmp_path_factory):
    path = tmp_path_factory.mktemp("vectors") / "glove.txt"
    lines = [f"{word} {' '.join(f'{x:.6f}' for x in vector)}\n" for word, vector in table.items()]
    path.write_text("".join(lines), encoding="utf-8")
    return path
