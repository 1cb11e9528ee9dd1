import pytest
from starlette.requests import HTTPConnection

from app.rooms.refusal import Refusal
from app.web import language, templating
from app.web.language import LANGUAGE_COOKIE, explain, language_of

CATALOGUE = """
msgid "%(name)s has that mover."
msgstr "%(name)s hat diese Figur."
"""


def browser(**headers):
    raw = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    return HTTPConnection({"type": "http", "headers": raw})


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        ("de-AT,de;q=0.9,en;q=0.8", "de"),
        ("fr-FR, ES-419;q=0.7, en;q=0.3", "es"),
        ("en;q=0.2, de;q=0.6", "de"),
        ("es, de", "es"),
        ("de;q=0", "en"),
        ("de;q=nonsense,,;", "en"),
        ("ja, *", "en"),
        ("", "en"),
    ],
)
def test_a_browser_gets_its_favourite_among_our_languages(asked, given):
    assert language_of(browser(accept_language=asked)) == given


def test_a_switch_outweighs_the_browser_unless_it_names_no_language_of_ours():
    assert language_of(browser(accept_language="de", cookie=f"{LANGUAGE_COOKIE}=es")) == "es"
    assert language_of(browser(accept_language="de", cookie=f"{LANGUAGE_COOKIE}=../es")) == "de"


def test_a_refusal_is_translated_from_the_po_file_before_its_values_are_filled_in(tmp_path, monkeypatch):
    (tmp_path / "de.po").write_text(CATALOGUE)
    monkeypatch.setattr(language, "LOCALES", tmp_path)
    monkeypatch.setattr(language, "translations", language.translations.__wrapped__)
    refusal = Refusal("conflict", "%(name)s has that mover.", name="100%s Ana")
    assert explain(refusal, "de") == "100%s Ana hat diese Figur."
    assert explain(refusal, "es") == "100%s Ana has that mover."


def test_a_template_loses_its_indentation_but_not_the_gaps_between_words_or_attributes(tmp_path, monkeypatch):
    (tmp_path / "list.html").write_text('<ul>\n  <li id="a"\n    lang="en">one\n    {{ two }}</li>\n</ul>\n')
    monkeypatch.setattr(templating, "SEARCH_PATH", [tmp_path])
    html = templating.environment("en").get_template("list.html").render(two="<2>")
    assert html == '<ul><li id="a"\nlang="en">one\n&lt;2&gt;</li></ul>'
