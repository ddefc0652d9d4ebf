"""A publisher's catalogues, laid over ours."""

import pytest

from canfield import PRESETS
from canfield.text.card_names import a_rank
from canfield.text.card_notation import parse_card
from canfield.text.rule_sets import why_not_built
from canfield.words import Message, MissingMessageError
from canfield_site.errors import BuildError
from canfield_site.figures.stats import Rate
from canfield_site.figures.text import figure_text
from canfield_site.languages import Catalogues
from support.guides import render

DEALS = 'msgid "guide.count.deal"\nmsgid_plural "guide.count.deal"\n'


def catalogues(folder, **files):
    for code, text in files.items():
        (folder / f"{code}.po").write_bytes(text if isinstance(text, bytes) else text.encode())
    return Catalogues({code: folder / f"{code}.po" for code in files})


def entry(key, text):
    return f'msgid "{key}"\nmsgstr "{text}"\n\n'


def test_a_region_lies_over_its_language_over_english(tmp_path):
    undo, redo = "action.undo", "action.redo"
    own = catalogues(
        tmp_path,
        pt=entry(undo, "Anular") + entry(redo, "Refazer") + entry("guide.answer", ""),
        pt_BR="\ufeff" + entry(undo, "Desfazer") + "#, fuzzy\n" + entry(redo, "Talvez"),
    )
    said = {
        lang: [own.language(lang).text(key, {}) for key in (undo, redo, "guide.answer")]
        for lang in ("pt-BR", "pt-PT", "nonsense!")
    }
    answer = Message("guide.answer")
    assert list(said.values()) == [
        ["Desfazer", "Refazer", answer],
        ["Anular", "Refazer", answer],
        ["Undo", "Redo", answer],
    ]


def test_plurals_follow_the_language_that_each_message_is_in(tmp_path):
    forms = "".join(f'msgstr[{n}] "{{count}} {word}"\n' for n, word in enumerate("абв"))
    russian = catalogues(tmp_path, ru=DEALS + forms).language("ru")
    said = [
        russian.text(f"guide.count.{noun}", {"count": count})
        for noun in ("deal", "game")
        for count in (1, 3, 21)
    ]
    assert said == ["1 а", "3 б", "21 а", "1 game", "3 games", "21 games"]


@pytest.mark.parametrize(("lang", "text"), [("fr", "5,4\xa0%"), ("tr", "%5,4"), ("en-GB", "5.4%")])
def test_numbers_follow_a_language_with_no_catalogue(lang, text):
    assert Catalogues().language(lang).say(figure_text(Rate(540, 10_000)).value) == text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (entry("action.undo", "{what}"), "action.undo has no {what}"),
        (entry("action.undo", "Rückgängig").encode("cp1252"), "line 2, is not UTF-8"),
        ("action.undo: Zurück", "is not a gettext catalogue"),
    ],
)
def test_a_faulty_catalogue_is_named(tmp_path, text, cause):
    with pytest.raises(BuildError, match=r"^de.po") as raised:
        catalogues(tmp_path, de=text)
    assert cause in str(raised.value)


def test_a_message_that_we_lack_is_only_a_warning(tmp_path, caplog):
    catalogues(tmp_path, de=entry("action.undoo", "Zurück"))
    assert "is it action.undo?" in caplog.text


def test_code_that_asks_for_a_missing_message_is_told_what_to_do():
    with pytest.raises(MissingMessageError, match=r"no message 'study.mine.title': add it to"):
        Message("study.mine.title")


def test_a_page_may_name_its_own_language_and_the_settings_its_play_page(tmp_path):
    page = (
        '---\nlang: fr\n---\n{{ number(3000) }} {{ label("hard") }} {{ game() }} {{ play_url() }}'
    )
    settings = {"titles": {"hard": {"en": "Expert", "fr": "Ardu"}}, "play_page": "a/jeu.md"}
    text = render(tmp_path, {"index.md": page, "a/jeu.md": ""}, **settings).pages["index.md"]
    assert "3\u202f000 Ardu" in text and text.endswith(" a/jeu.md")
    assert '<canfield-game lang="fr" play="a/jeu/"' in text


@pytest.mark.parametrize(
    ("lang", "undo", "figure"),
    [
        ("de", "Zurück", "5,4\xa0%"),
        ("de-AT", "Zurück", "5,4\xa0%"),
        ("zh", "撤销", "5.4%"),
        ("zh-CN", "撤销", "5.4%"),
        ("zh-TW", "Undo", "5.4%"),
    ],
)
def test_a_page_gets_the_language_that_ships(lang, undo, figure):
    spoken = Catalogues().language(lang)
    assert spoken.text("action.undo", {}) == undo
    assert spoken.say(figure_text(Rate(540, 10_000)).value) == figure


@pytest.mark.parametrize(
    ("card", "said"),
    [
        ("JH", "Ein roter Bube passt nur auf eine schwarze Dame"),
        ("TS", "Eine schwarze 10 passt nur auf einen roten Buben"),
        ("KD", "Ein roter König passt nur auf ein schwarzes Ass"),
    ],
)
def test_german_ranks_have_their_gender_and_case(card, said):
    refusal = why_not_built(PRESETS["classic"], parse_card(card), base=4)
    assert Catalogues().language("de").say(refusal) == said


def test_a_publishers_catalogue_may_have_grammatical_forms(tmp_path):
    text = entry("refusal.start-with-base", "Od {rank:genitive}")
    polish = catalogues(tmp_path, pl=text + entry("rank.any.12:genitive", "króla")).language("pl")
    said = [polish.text("refusal.start-with-base", {"rank": a_rank(rank)}) for rank in (12, 6)]
    assert said == ["Od króla", "Od a 7"]
