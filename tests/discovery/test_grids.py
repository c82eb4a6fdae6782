import pytest

from spacy_analogy.discovery.grids import Grid, find_grids
from spacy_analogy.discovery.holes import fill_holes
from spacy_analogy.render.grids import to_html

INDONESIAN = [
    ["makan", "dimakan", "memakan", "makanan"],
    ["minum", "diminum", "meminum", "minuman"],
    ["lirik", "dilirik", None, "lirikan"],
    ["lihat", "dilihat", None, None],
    ["pukul", None, None, "pukulan"],
]
WORDS = [word for row in INDONESIAN for word in row if word]


def test_the_grid_of_the_paper():
    (grid,) = find_grids(WORDS)
    assert (grid.rows, grid.size, grid.saturation) == (INDONESIAN, 20, 0.75)


def test_text_is_as_the_toolkit_writes_it():
    assert str(Grid([["a", "as"], ["b", None]])) == "a : as :: b : None"


def test_a_minimum_saturation_splits_a_grid():
    grids = find_grids(WORDS, min_saturation=1)
    assert {grid.saturation for grid in grids} == {1}
    assert {word for grid in grids for row in grid.rows for word in row} == set(WORDS)


def test_a_minimum_size_leaves_out_the_rare_column():
    words = [word for word in WORDS if word != "meminum"] + ["melihat"]
    assert "melihat" in str(find_grids(words, 2)[0])
    assert "melihat" not in str(find_grids(words, 4)[0])


def test_a_focus_gives_only_its_grids():
    words = [*WORDS, "cat", "cats", "dog", "dogs"]
    assert [grid.rows for grid in find_grids(words, focus="cats")] == [
        [["cat", "cats"], ["dog", "dogs"]]
    ]


def test_tags_keep_nouns_from_verbs():
    tags = {"cat": "N", "dog": "N", "sing": "V", "eat": "V"}
    tags |= {"cats": "N;PL", "dogs": "N;PL", "sings": "V;3", "eats": "V;3"}
    assert [grid.size for grid in find_grids(list(tags))] == [8]
    assert [str(grid) for grid in find_grids(list(tags), tags=tags)] == [
        "cat : cats :: dog : dogs",
        "eat : eats :: sing : sings",
    ]


@pytest.mark.parametrize("words", [[], ["one"], ["one", "two", "three", "four"]])
def test_words_without_analogies_have_no_grid(words):
    assert find_grids(words) == []


def test_saturation_is_not_in_per_cent():
    with pytest.raises(ValueError, match="from 0 to 1, not 50"):
        find_grids(WORDS, min_saturation=50)


def test_holes_are_solved_and_looked_up():
    fillings = fill_holes(Grid(INDONESIAN), attested={"melihat", "dipukul"})
    assert [(f.row, f.column, f.word, f.attested) for f in fillings] == [
        (2, 2, "melirik", False),
        (3, 2, "melihat", True),
        (3, 3, "lihatan", False),
        (4, 1, "dipukul", True),
        (4, 2, "mepukul", False),
    ]
    assert fillings[1].analogy == ("makan", "memakan", "lihat", "melihat")


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([["sagen", "gesagt"], ["machen", None]], ["gemacht"]),
        ([["walk", "jump"], ["walked", None]], ["jumped"]),
        ([["Vater", "Väter"], ["Garten", None]], ["Gärten"]),
        ([["walks", "walk"], ["men", None]], []),
    ],
)
def test_kinds_of_hole(rows, expected):
    assert [filling.word for filling in fill_holes(Grid(rows))] == expected


def test_a_model_rates_new_words(en):
    grid = Grid([["walk", "walked"], ["jump", None], ["sing", None]])
    jumped, singed = fill_holes(grid, model=en)
    assert (jumped.word, singed.word) == ("jumped", "singed")
    assert jumped.validity > 0.5 > singed.validity


def test_words_stay_text_in_the_page():
    grid = Grid([["<script>", "<script>s"], ['"><img src=x>', None]])
    page = "".join(to_html([(grid, fill_holes(grid))], title="<b>{{7*7}}", shown=1, total=1))
    assert not any(markup in page for markup in ("<script", "<img", "<b>", "49"))
    assert ">&#34;&gt;&lt;img src=x&gt;s</td>" in page
