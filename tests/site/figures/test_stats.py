import random
from collections import Counter

import numpy
import pytest

from canfield_site.figures.stats import (
    Difference,
    Exact,
    Mean,
    Rate,
    at_least,
    exceeds,
    paired,
    slope,
    stages,
)
from canfield_site.figures.text import figure_text


@pytest.mark.parametrize(
    ("hits", "total", "low", "high"),
    [
        (81, 263, 0.2553, 0.3662),
        (15, 148, 0.0624, 0.1605),
        (0, 20, 0, 0.1611),
        (1, 29, 0.0061, 0.1718),
    ],
)
def test_wilson_agrees_with_newcombes_worked_examples(hits, total, low, high):
    rate = Rate(hits, total)
    assert (rate.low, rate.high) == pytest.approx((low, high), abs=5e-5)


def test_undecided_deals_count_both_ways():
    rate = Rate(331, 1000, undecided=228)
    assert (rate.low, rate.high, rate.misses) == (Rate(331, 1000).low, Rate(559, 1000).high, 441)
    assert Rate(0, 5, undecided=5).high == 1


@pytest.mark.parametrize(
    ("deals", "better", "worse"), [(30, 0.05, 0.0), (60, 0.2, 0.1), (400, 0.01, 0.01)]
)
def test_a_paired_interval_catches_the_truth_nineteen_times_in_twenty(deals, better, worse):
    chance, weights = random.Random(1), [better, 1 - better - worse, worse]
    samples = (Counter(chance.choices([1, 0, -1], weights, k=deals)) for _ in range(1000))
    gains = [paired(sample, "points") for sample in samples]
    assert sum(gain.low <= better - worse <= gain.high for gain in gains) >= 935


def test_ten_useless_tips_seldom_get_a_verdict_once_their_number_is_allowed_for():
    chance = random.Random(2)
    studies = [
        [Counter(chance.choices([1, 0, -1], [1, 2, 1], k=200)) for _ in range(10)]
        for _ in range(200)
    ]

    def misled(comparisons):
        effects = ({paired(tip, "points", comparisons).effect for tip in tips} for tips in studies)
        return sum(found != {"unclear"} for found in effects)

    assert misled(10) <= 16 and misled(1) >= 50


@pytest.mark.parametrize("size", [4000, 40_000])
def test_stopping_at_the_first_verdict_misleads_no_more_than_one_time_in_twenty(size):
    chance = numpy.random.default_rng(4)

    def misled(share_of):
        seen, played = Counter(), 0
        for deals, share in stages(size):
            counts = chance.multinomial(deals - played, [0.1, 0.8, 0.1]).tolist()
            seen.update(dict(zip([1, 0, -1], counts, strict=True)))
            played = deals
            if paired(seen, "points", 1 / share_of(share)).effect != "unclear":
                return True
        return False

    assert sum(misled(lambda share: share) for _ in range(2000)) <= 110
    assert sum(misled(lambda _: 1) for _ in range(2000)) >= 170


def test_no_real_effect_is_told_from_too_few_deals():
    few, many = (paired({1: 5, 0: same, -1: 5}, "points") for same in (200, 20_000))
    assert (few.effect, few.is_negligible, few.is_settled) == ("unclear", False, False)
    assert (many.effect, many.is_negligible, many.is_settled) == ("unclear", True, True)


def test_a_lopsided_average_needs_more_deals_for_an_interval():
    assert Mean({5: 20, 7: 20}).reliable
    assert not Mean({5: 39, 52: 1}).reliable
    assert Mean({5: 3900, 52: 100}).reliable


def test_a_small_sample_gets_no_verdict_however_lopsided():
    assert paired({1: 29}, "points").effect == "unclear"
    assert paired({1: 30}, "points").effect == "helps"
    assert paired({-3: 30}, "count").effect == "hurts"
    assert at_least(Mean({9: 5}), 1) == "undecided"
    assert not exceeds(Mean({9: 5}), Mean({1: 5}))


def test_a_claim_is_judged_by_the_whole_interval():
    assert [at_least(Rate(50, 100), claim) for claim in (0.3, 0.45, 0.7)] == [
        "true",
        "undecided",
        "false",
    ]


def test_slope_is_least_squares_with_whites_errors():
    chance = random.Random(3)
    xs = [(x := chance.randrange(8), x // 2 + chance.randrange(5)) for _ in range(500)]
    rows = [(x, z, int(chance.random() < 0.05 * x + 0.02 * z)) for x, z in xs]
    design, won = numpy.array([(x, z, 1) for x, z in xs]), numpy.array([row[2] for row in rows])
    inverse = numpy.linalg.pinv(design)
    fitted = inverse @ won
    error = numpy.linalg.norm(inverse[0] * (won - design @ fitted))
    found = slope(Counter(rows))
    assert (found.value, found.high) == pytest.approx((fitted[0], fitted[0] + 1.959964 * error))


def test_slope_cannot_tell_when_nothing_varies():
    assert slope({(2, 1, 0): 40, (2, 3, 1): 40}).effect == "unclear"
    assert slope({(1, 1, 0): 40, (2, 3, 0): 40, (5, 3, 0): 9}).effect == "unclear"


@pytest.mark.parametrize(
    ("figure", "text"),
    [
        (Rate(540, 10_000), "5.4% (5.0–5.9%)"),
        (Rate(68, 100), "68% (58–76%)"),
        (Rate(0, 3000), "0% (0–0.13%)"),
        (Rate(9_999, 10_000), "99.99% (99.94–99.998%)"),
        (Mean({5: 50, 7: 50}), "6.0 (5.8–6.2)"),
        (Mean({5: 1}), "5.0"),
        (Mean({-20: 50, 10: 50}, "dollars"), "−$5.00 (−$7.95 to −$2.05)"),
        (Difference(-0.5, -0.61, -0.39, 99, "count"), "−0.5 (−0.6 to −0.4)"),
        (Difference(0.01, 0.0003, 0.02, 99, "points"), "+1.0 points (+0.03 to +2.0)"),
        (Exact(0.34116), "34.12%"),
    ],
)
def test_figures_are_shown_to_the_places_that_they_deserve(figure, text):
    assert str(figure_text(figure)) == text
