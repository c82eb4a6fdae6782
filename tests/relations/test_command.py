import json
from html.parser import HTMLParser

import pytest
from typer.testing import CliRunner

from spacy_analogy import learn_rules, rate_relations
from spacy_analogy.cli import app
from spacy_analogy.render.relations import to_html

PAIRS = """teach,teacher,agent
bake,baker,agent
paint,painter,agent
corn,corner,agent
zorp,zorper,agent
singer,sing,[/red]\x1b[2J
"""


@pytest.fixture
def run(glove):
    def run(*arguments, stdin=PAIRS):
        arguments = ["regularity", "--vectors", *map(str, (glove, *arguments))]
        return CliRunner().invoke(app, arguments, input=stdin, catch_exceptions=False).stdout

    return run


def test_table(run):
    printed = run("--predict", "hunt", "--show", "1")
    assert "agent 5 1 4 3 3 1.00" in " ".join(printed.split())
    assert "agent, 1 irregular: corn : corner (-0." in printed
    assert "agent, 2 without a vector: zorp, …" in printed
    assert "agent, predicted: hunt : hunter" in printed
    assert "[/red]\ufffd[2J, 1 otherwise unrated: singer : sing" in printed


def test_the_rules_of_segment_are_sifted(run, agents, tmp_path):
    words = [word for pair in [*agents, ("corn", "corner"), ("hunt", "hunter")] for word in pair]
    learn_rules(words).to_disk(tmp_path / "rules.json")
    (rule,) = map(json.loads, run(tmp_path / "rules.json", "--json", "--top", 1).splitlines())
    assert rule["relation"] == "*er → *"
    assert [(p["base"], p["derived"]) for p in rule["irregular"]] == [("corn", "corner")]


def test_json_and_html(run, tmp_path):
    lines = run("--json", "--refine", "--plain", "--html", tmp_path / "r.html").splitlines()
    agent, other = map(json.loads, lines)
    assert (agent["relation"], agent["top1"], agent["missing"]) == ("agent", 3, ["zorp", "zorper"])
    assert [pair["derived"] for pair in agent["irregular"]] == ["corner"]
    assert other["mean_rank"] is None
    assert (tmp_path / "r.html").read_text("utf-8").count("<circle") == 4


def test_no_rated_pair_is_an_error(run):
    with pytest.raises(ValueError, match=r"No pair of <stdin> can be rated.*no vector for zorp"):
        run(stdin="zorp,teacher\n")


def test_an_input_is_never_overwritten(run, tmp_path):
    (tmp_path / "p.csv").write_text(PAIRS)
    with pytest.raises(ValueError, match="would be overwritten"):
        run(tmp_path / "p.csv", "--html", tmp_path / "p.csv")
    assert (tmp_path / "p.csv").read_text() == PAIRS


def test_words_stay_text_in_html(make_vocab, table, agents):
    def parse(word):
        found, parser = [], HTMLParser()
        parser.handle_starttag = lambda tag, attributes: found.append((tag, *dict(attributes)))
        vocab = make_vocab(table | {word: table["corner"]})
        results = rate_relations({word: [*agents, ("corn", word), (word, f"{word}s")]}, vocab)
        parser.feed(to_html(results, vectors=word))
        return found

    assert parse('" x="</title></svg><script>alert(1)</script>') == parse("plain")
