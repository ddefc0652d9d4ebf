"""What the pages and the game say of the three steps: their rules, and what each wins."""

import json
from typing import Any

from canfield.players import lookahead, starter, two_lines
from canfield.words import Message, sentences
from canfield_site.figures.text import figure_text
from canfield_site.guide.macros.context import Context
from canfield_site.studies.simulation import simulate
from canfield_site.studies.steps import steps_up_to

PAGES = ("five-minutes", "count-the-stock", "think-ahead")
"""The page that teaches each step."""


def ladder_steps(context: Context, third: str = "lookahead") -> dict[str, dict[str, Any]]:
    """By player: the step's name and page, and the first and last steps' rules."""
    say, players = context.language.say, steps_up_to(third)

    def words(stem: str) -> dict[str, Any]:
        return {part: say(Message(f"{stem}.{part}")) for part in ("name", "rule")}

    four = {rule.slug: words(f"starter.{rule.slug}") for rule in starter.RULES}
    thinker = lookahead if third == "lookahead" else two_lines
    if thinker is lookahead:
        # The pages that teach it call this rule 1 in their own prose.
        level = four.pop(slug := "home-but-level")
        level["rule"] = say(sentences(level["rule"], Message("ladder.yields")))
        four = {slug: level} | four
    things = {slug: words(f"{third}.{slug}") | {"points": n} for slug, n in thinker.POINTS.items()}
    limits = {"depth": thinker.DEPTH, "width": thinker.WIDTH}
    details: list[dict[str, Any]] = [{"rules": four}, {"rules": {}}, {"rules": things, **limits}]
    return {
        player: {"name": say(Message(f"ladder.step.{player}")), "page": context.link(f"{page}.md")}
        | detail
        for player, page, detail in zip(players, PAGES, details, strict=True)
    }


def for_the_game(context: Context, third: str) -> str | None:
    """The game's `ladder` attribute. A guide without the lessons has none, and plays no deals."""
    urls = dict(zip(steps_up_to(third), map(context.url, PAGES), strict=True))
    if not all(urls.values()):
        return None
    lab, say, steps = context.lab, context.language.say, []
    for player in "baseline", *urls:
        won = simulate(lab, "classic", player).won
        name, text = say(Message(f"ladder.step.{player}")), say(figure_text(won).value)
        steps.append({"name": name, "rate": won.value, "text": text, "url": urls.get(player)})
    return json.dumps({"rules": lab.rules_text("classic"), "steps": steps})
