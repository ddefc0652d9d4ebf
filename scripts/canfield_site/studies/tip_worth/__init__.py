"""What each of our tips, and of a publisher's, is worth."""

from canfield.players import TIPS
from canfield.players.registry import Sample
from canfield.words import Message
from canfield_site.lab.lab import Lab
from canfield_site.lab.method import Deals, Run
from canfield_site.lab.registry import study
from canfield_site.studies.habits import Gains, try_out
from canfield_site.studies.tip_worth.own import try_own_tip
from canfield_site.studies.tip_worth.work import try_tips


@study(Message("study.tip-worth.method"), Sample(30, 4_800, 40_000))
def tip_worth(lab: Lab, rules: str, deals: Deals = None, stop_early: bool = False) -> Gains:
    run, slugs = Run(lab, "tip-worth", rules, deals), [tip.slug for tip in TIPS]
    tips = lab.roster.own_tips().items()
    own = {slug: run.task(try_own_tip, 50, slug=slug, code=code) for slug, code in tips}
    return try_out(run, try_tips, slugs, "tips", stop_early or deals is None, own)
