"""No pruning rule changes an answer."""

import itertools
from collections import Counter
from dataclasses import dataclass

import pytest

from canfield import (
    PRESETS,
    CanfieldError,
    Rules,
    numbered_deal,
    opening,
    parse_rules,
    replay,
    rules_text,
)
from canfield.model.rules import CHOICES, FAMILY, _option
from canfield.solver import Search, Verdict, encoding, solve
from canfield.solver.blocks import MEGABYTE, take_block
from canfield.solver.encoding import RELAX_AT_ONCE
from canfield.solver.pruning import ALL_PRUNING, PRUNING_RULES, sound_pruning
from support.late_positions import late_position, tight_position
from support.positions import every_rule_set
from support.reference import reference_most_home

MEMORY = 256 * MEGABYTE
EACH_ALONE = [rule.bit for rule in PRUNING_RULES.values()]
EACH_OFF = [ALL_PRUNING - rule for rule in EACH_ALONE]
SETTINGS = [setting | RELAX_AT_ONCE for setting in (0, ALL_PRUNING, *EACH_ALONE, *EACH_OFF)]

EVERY_COMBINATION = every_rule_set()


@pytest.fixture(scope="module")
def block():
    return take_block(MEMORY)


def kernel_answer(block, position, options, nodes=1e6):
    """The kernel's status and how many nodes it took."""
    data = encoding.encode(position)
    block.write(data)
    block.start(len(data), options, nodes, MEMORY)
    return block.run(1e15), block.nodes()


def check_against_reference(block, rules, count, lay_out=late_position):
    """Check this many positions that the reference search can finish, and count their verdicts."""
    verdicts, undecided = Counter(), 0
    for seed in itertools.count():
        position = lay_out(rules, seed, fewest=8, most=20)
        most = reference_most_home(position, limit=400)
        if most is None:
            continue
        expected = encoding.WINNABLE if most == 52 else encoding.UNWINNABLE
        answers = set()
        for options in SETTINGS:
            answers.add(kernel_answer(block, position, options, 20_000)[0])
        # The reference stops at its first win, which may lie among a great many positions.
        assert answers - {encoding.UNKNOWN if most == 52 else None} == {expected}, (rules, seed)
        if encoding.UNKNOWN not in answers and (most < 52 or seed % 8 == 0):
            search = Search(position, most_home=True, shorten=seed % 3 == 0, memory=MEMORY)
            assert replay(position, search.finish().line).home == most, seed
        verdicts[most == 52] += 1
        undecided += encoding.UNKNOWN in answers
        if verdicts.total() == count:
            break
    assert undecided <= 1 + count // 20, rules
    return verdicts


@pytest.mark.parametrize("name", PRESETS)
def test_late_positions_agree_with_the_reference_search(block, name):
    count, lay_out = (200, tight_position) if name in FAMILY else (1500, late_position)
    verdicts = check_against_reference(block, PRESETS[name], count, lay_out)
    assert min(verdicts[True], verdicts[False]) >= count // 30


@pytest.mark.parametrize("draw", [0, 1, 2, 3])
def test_every_combination_of_options_agrees_with_the_reference_search(block, draw):
    verdicts = Counter()
    for rules in EVERY_COMBINATION:
        if rules.draw == draw:
            verdicts += check_against_reference(block, rules, 30 if draw == 0 else 6)
    assert min(verdicts[True], verdicts[False]) >= 50


def test_larger_positions_agree_with_the_kernel_without_pruning(block):
    compared = 0
    for number, rules in enumerate(EVERY_COMBINATION + 20 * list(PRESETS.values())):
        for seed in range(10 * number, 10 * number + 4):
            position = (tight_position if seed % 2 else late_position)(rules, seed, 16, 32)
            expected, _ = kernel_answer(block, position, 0, nodes=3000)
            if expected != encoding.UNKNOWN:
                answers = {kernel_answer(block, position, each, 6000)[0] for each in SETTINGS}
                assert answers - {encoding.UNKNOWN} == {expected}, (rules_text(rules), seed)
                compared += 1
    assert compared > 2000


@pytest.mark.parametrize(
    ("rule", "rules"),
    [
        ("safe", "research"),
        ("cursor", "classic"),
        ("cursor", "classic,redeals=2"),
        ("twins", "classic"),
        ("relaxed", "research"),
        ("relaxed", "whole-pile"),
        ("deadlock", "classic"),
        ("burial", "hard"),
        ("burial", "casino"),
        ("deadline", "casino"),
        ("deadline", "chameleon,reserve=20"),
        ("safe", "storehouse"),
        ("safe", "acme"),
    ],
)
def test_each_rule_saves_nodes_on_whole_deals_and_changes_no_verdict(block, rule, rules):
    totals = Counter()
    for number in range(1, 61):
        position = opening(parse_rules(rules), numbered_deal(number))
        on = kernel_answer(block, position, ALL_PRUNING, nodes=50_000)
        off = kernel_answer(block, position, ALL_PRUNING - PRUNING_RULES[rule].bit, nodes=50_000)
        assert {on[0], off[0]} != {encoding.WINNABLE, encoding.UNWINNABLE}, number
        totals.update(on=on[1], off=off[1])
    assert totals["on"] < totals["off"]


def test_ranks_save_nodes_on_whole_deals_and_change_no_verdict(block):
    others, totals = ALL_PRUNING - PRUNING_RULES["ranks"].bit, Counter()
    for number in range(1, 21):
        position = opening(PRESETS["chameleon"], numbered_deal(number))
        on = kernel_answer(block, position, ALL_PRUNING | RELAX_AT_ONCE, nodes=30_000)
        off = kernel_answer(block, position, others | RELAX_AT_ONCE, nodes=30_000)
        assert {on[0], off[0]} != {encoding.WINNABLE, encoding.UNWINNABLE}, number
        if on[0] == encoding.UNWINNABLE:
            totals.update(on=on[1], off=off[1])
    assert totals["on"] < totals["off"]


@pytest.mark.parametrize(
    "rules", ["rainbow", "rainbow,refill=no", "rainbow,draw=2,reserve=4", "rainbow,reserve=18"]
)
def test_deadline_and_ranks_reject_no_step_of_a_whole_win(block, monkeypatch, rules):
    both = PRUNING_RULES["deadline"].bit | PRUNING_RULES["ranks"].bit
    monkeypatch.setattr(Search, "_pruning", ALL_PRUNING - both)
    steps = 0
    for number in range(1, 9):
        position = opening(parse_rules(rules), numbered_deal(number))
        for move in solve(position, nodes=15_000, shorten=False).line[:150]:
            status, _ = kernel_answer(block, position, ALL_PRUNING | RELAX_AT_ONCE, nodes=100)
            assert status != encoding.UNWINNABLE, number
            position, steps = replay(position, [move]), steps + 1
    assert steps > 100


def test_ranks_reject_no_win_that_needs_a_free_column(block):
    rules, wins = parse_rules("rainbow,columns=2,draw=2,redeals=1"), 0
    for seed in range(2000, 4000, 2):
        position = late_position(rules, seed, 8, 26)
        if kernel_answer(block, position, 0, 3000)[0] == encoding.WINNABLE:
            ranks = PRUNING_RULES["ranks"].bit | RELAX_AT_ONCE
            assert kernel_answer(block, position, ranks, 3000)[0] != encoding.UNWINNABLE, seed
            wins += 1
    assert wins > 50


def test_a_search_with_no_pruning_gives_lines_too(monkeypatch):
    monkeypatch.setattr(Search, "_pruning", 0)
    wins = 0
    for seed, rules in enumerate(EVERY_COMBINATION):
        position = late_position(rules, seed)
        solution = Search(position, nodes=20_000).finish()
        if solution.verdict is Verdict.WINNABLE:
            assert replay(position, solution.line).won
            wins += 1
    assert wins > 50


@dataclass(frozen=True)
class WithJokers(Rules):
    jokers: int = _option(0, 2)


def test_an_option_that_the_kernel_does_not_know_is_refused_and_turns_every_rule_off():
    with pytest.raises(CanfieldError, match="cannot play with jokers=2"):
        Search(opening(WithJokers(jokers=2), numbered_deal(1)))
    assert sound_pruning(WithJokers(jokers=2)) == 0


def test_a_new_option_at_its_default_changes_nothing_for_the_kernel():
    new, old = (encoding.encode(opening(rules, 1)) for rules in (WithJokers(), Rules()))
    assert new == old and sound_pruning(WithJokers()) == sound_pruning(Rules())


@pytest.mark.parametrize("option", ["group", "empty_column", "build"])
def test_a_value_that_the_kernel_does_not_know_is_refused(monkeypatch, option):
    monkeypatch.setitem(CHOICES, option, (*CHOICES[option], "pairs"))
    rules = Rules(**{option: "pairs"})
    with pytest.raises(CanfieldError):
        solve(opening(rules, numbered_deal(1)))
    assert sound_pruning(rules) == 0


def test_the_kernel_uses_no_rule_that_is_not_listed_as_sound(block, monkeypatch):
    position = opening(parse_rules("classic,redeals=77"), numbered_deal(3))
    monkeypatch.setattr(encoding, "sound_pruning", lambda _: 0)
    assert kernel_answer(block, position, ALL_PRUNING, 9000) == kernel_answer(
        block, position, 0, 9000
    )
    assert (
        kernel_answer(block, position._replace(rules=Rules()), ALL_PRUNING)[1]
        != kernel_answer(block, position, 0)[1]
    )


def test_classic_has_every_pruning_rule_for_alternating_colours():
    """A new option turns them all off, until each lists the option's default."""
    assert sound_pruning(Rules()) == ALL_PRUNING - PRUNING_RULES["ranks"].bit
