import json
import re

import pytest

from canfield import DRAW, CanfieldError, numbered_deal
from canfield.bridge import Server
from canfield.bridge.coach import COMMANDS
from canfield.model.cards import DECK, card_label
from canfield.model.deals import cards_text
from canfield.players import TIPS
from canfield.players.planner import finish
from canfield.text.card_names import card_name
from canfield.words import english
from support.board import game_of
from support.bridge import in_words
from support.coach import baseline_game
from support.known_games import CIRCLING, CLASSIC_WIN, STUCK, but_last

CARDS = cards_text(numbered_deal(1).cards)


@pytest.mark.parametrize("ending", [STUCK, CIRCLING, CLASSIC_WIN])
def test_a_game_that_has_ended_gets_no_hint(ending):
    assert COMMANDS["hint"](game_of(*ending), {}) is None


@pytest.mark.parametrize("verb", ["hint", "peek", "turning", "review"])
def test_a_job_is_about_the_game_as_it_was_when_asked(verb):
    game = game_of(*but_last(CLASSIC_WIN, 30)[0])
    expected = finish(COMMANDS[verb](game, {}))
    job = COMMANDS[verb](game, {})
    game.restart()
    game.play(DRAW)
    assert finish(job) == expected


def test_a_scene_leaves_the_game_where_it_is():
    game = game_of(*CLASSIC_WIN)
    saved = game.save()
    assert COMMANDS["scene"](game, {"moves": 3})["line"] == "D 3C-4 QD-F"
    assert game.save() == saved


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (CARDS.replace("7D", "9C"), "9♣ is there more than once; 7♦ is missing."),
        (CARDS.replace("7D ", ""), "A deal has 52 cards, and this has 51; 7♦ is missing."),
    ],
)
def test_a_missing_or_doubled_card_is_named(text, error):
    server = Server()
    server.handle(json.dumps({"id": 1, "felt": 1, "command": "open", "rules": "hard", "deal": "1"}))
    request = {"id": 2, "felt": 1, "command": "coach.read", "text": text, "rules": "classic"}
    assert in_words(server.handle(json.dumps(request)))["error"] == error


def test_named_piles_are_read_by_the_chosen_rules_and_not_those_on_the_table():
    cards, game = CARDS.split(), game_of("classic", 1, "")
    piles = {"reserve": cards[:13], "base": cards[13:14], "columns": cards[14:18]}
    text = "\n".join(f"{n}: {' '.join(p)}" for n, p in (piles | {"stock": cards[18:]}).items())
    assert COMMANDS["read"](game, {"text": text, "rules": "classic"}) == "".join(cards)
    with pytest.raises(CanfieldError):
        COMMANDS["read"](game, {"text": text, "rules": "chameleon"})


def test_a_screen_reader_gets_the_same_words_with_every_card_named():
    game, answers = game_of(*baseline_game(6)), []
    timeline = COMMANDS["timeline"](game, {})
    answers.append(finish(COMMANDS["review"](game, {})))
    for moves in range(0, len(game.line) // 2, 2):
        game.go_to(moves)
        answers += [finish(COMMANDS[verb](game, {})) for verb in ("hint", "peek")]
    pairs = [(answer["text"], answer["spoken"]) for answer in answers]
    pairs += zip(timeline["labels"], timeline["spoken"], strict=True)
    names = {card_label(card): card_name(card) for card in DECK}
    assert sum(text != spoken for text, spoken in pairs) > 10
    for text, spoken in pairs:
        assert spoken == re.sub(r"\w+[♣♦♥♠]", lambda found: names[found[0]], text)


def test_a_review_has_a_verdict_for_each_position():
    game = game_of(*baseline_game(6))
    found = finish(COMMANDS["review"](game, {}))
    losing, later = found["losingMove"], len(game.line) - found["losingMove"]
    assert found["verdicts"] == ["winnable"] * losing + ["losing_move"] + ["lost"] * later


def test_the_chances_come_in_order_with_those_around_the_losing_move():
    sent = filter(None, COMMANDS["chances"](game_of(*STUCK), {"losingMove": 2}))
    assert [made for made, _, _ in sent] == [0, 1, 2]


@pytest.mark.parametrize(
    ("rules", "base"), [("classic", "the base card; "), ("casino,base=ace", "")]
)
def test_the_order_of_a_typed_deal_follows_the_rules(rules, base):
    assert COMMANDS["order"](game_of(*STUCK), {"rules": rules}) == (
        f"In this order: the 13 reserve cards from the bottom up; {base}the four columns from the "
        "left; then the stock, first card drawn first."
    )


def test_every_tip_has_words_for_its_link():
    assert [tip.slug for tip in TIPS if f"coach.tip.{tip.slug}" not in english().texts] == []
