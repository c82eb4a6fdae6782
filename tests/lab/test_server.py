import sys

import pytest

from spacy_analogy.cli.lab import lab
from spacy_analogy.lab.server import create_app, make_server

WORD = {"lemma": "Wug", "pos": "NOUN", "cell:Case=Nom|Number=Plur": "Wugen"}
OWN = {"Origin": "http://localhost"}


@pytest.fixture
def client(make_bench, lexicon):
    return create_app(make_bench(lexicon)).test_client()


@pytest.mark.parametrize(
    "headers, status",
    [
        ({}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://localhost:8000"}, 403),
        ({"Origin": "http://other.test"}, 403),
        ({"Origin": "http://other.test", "Host": "other.test"}, 400),
        (OWN, 303),
    ],
)
def test_only_its_own_pages_can_save(client, lexicon, headers, status):
    assert client.post("/save", data=WORD, headers=headers).status_code == status
    assert lexicon.exists() == (status == 303)


def test_other_pages_can_neither_read_nor_save_by_get(client, lexicon):
    assert client.get("/", headers={"Host": "localhost.other.test"}).status_code == 400
    assert client.get("/", headers={"Sec-Fetch-Dest": "image"}).status_code == 403
    assert client.get("/save", query_string=WORD, headers=OWN).status_code == 405
    assert "default-src 'none'" in client.get("/").headers["Content-Security-Policy"]
    assert not lexicon.exists()


@pytest.mark.parametrize(
    "url, message",
    [
        ("/?word=und", "does not inflect"),
        ("/?word=Tisch&like=Frack", "cannot inflect like"),
        ("/?word=Tisch&like=Frack&forms=Tische", "not both"),
        ("/?word=Tisch&pos=NUON", "Did you mean"),
        (f"/?word={'a' * 101}", "the limit is 100"),
        ("/analogies?a=x", "Fill in A, B and C"),
        pytest.param(f"/sentences?text={'a' * 10_001}", "the limit is 10,000", id="long text"),
    ],
)
def test_bad_input_gets_its_reason(client, url, message):
    response = client.get(url)
    assert response.status_code == 400
    assert message in response.text


def test_after_a_save_the_saved_homograph_is_shown(client):
    for gender in ("Masc", "Fem"):
        word = {**WORD, "lemma": "See", "trait:Gender": gender}
        page = client.get(client.post("/save", data=word, headers=OWN).location).text
        assert f'value="{gender}" selected' in page


def test_a_taken_port_is_named(make_bench, lexicon):
    bench = make_bench(lexicon)
    server = make_server(bench, 0)
    assert server.effective_host == "127.0.0.1"
    with pytest.raises(OSError, match=f"port {server.effective_port}: .* --port"):
        make_server(bench, int(server.effective_port))
    server.close()


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "flask", None)
    with pytest.raises(ValueError, match=r'pip install "\.\[lab\]"'):
        lab("de")
