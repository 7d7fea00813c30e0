"""How crowded Story's stages are, how long their bosses last, and what the expert does in them."""

from statistics import median

from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.sim.snapshot import Outcome
from tools.balance.runs import Run, added_up
from tools.balance.table import print_heading, print_row

COLUMNS = "Bot|Stage|Nobody near|Three or more|At the edge|Boss|Waves with a riser|Best combo"
MOST_ALONE, LEAST_CROWDED, MOST_AT_THE_EDGE = 0.25, 0.35, 0.10
BOSS_SECONDS = (60, 120)
"""For the novice."""
RISERS_IN_OVER = 0.5
"""Of the novice's waves, in the whole campaign."""
MOST_OF_ONE_MOVE = 0.35
MECHANISMS = ("catch", "dodge", "special", "super", "stamp", "longer count", "clean build")


def print_pacing(stages: dict[tuple[str, int], list[Run]], *, quick: bool) -> bool:
    """`stages` has the runs on Normal, by bot and stage. Returns whether every target was met."""
    print()
    print_heading(COLUMNS)
    met = [_row(*key, runs, quick=quick) for key, runs in stages.items()]
    novices = [runs for (bot, _), runs in stages.items() if bot == "novice"]
    if len(novices) > 1 and not quick:
        met.append(_judge_the_count(added_up([run for runs in novices for run in runs])))
    return all(met)


def judge_moves(runs: list[Run], *, shown: bool) -> bool:
    """`runs` are the expert's. Returns whether he uses everything, and leans on nothing."""
    whole = added_up(runs)
    shares = {name: damage / whole.moves.total() for name, damage in whole.moves.most_common()}
    varied = max(shares.values()) <= MOST_OF_ONE_MOVE
    complete = all(whole.used[name] for name in MECHANISMS)
    damage = ", ".join(f"{name} {share:.0%}" for name, share in shares.items())
    names = dict.fromkeys((*MECHANISMS, *whole.used))
    uses = ", ".join(f"{name} {whole.used[name] / len(runs):.1f}" for name in names)
    if shown or not (varied and complete):
        print(f"\nThe expert's damage: {damage}{'' if varied else ' MISSED'}")
        print(f"In each stage he has: {uses}{'' if complete else ' MISSED'}")
    return varied and complete


def _judge_the_count(whole: Run) -> bool:
    share = whole.waves_with_a_riser / max(1, whole.waves)
    felt = share > RISERS_IN_OVER
    print(f"\nSomeone gets up in {share:.0%} of the novice's waves{'' if felt else ' MISSED'}")
    return felt


def _row(bot: str, stage: int, runs: list[Run], *, quick: bool) -> bool:
    whole = added_up(runs)
    alone, crowded = whole.share("alone", "outside"), whole.share("crowd", "outside")
    at_the_edge = whole.share("edge", "fighting")
    met = alone <= MOST_ALONE and crowded >= LEAST_CROWDED and at_the_edge <= MOST_AT_THE_EDGE
    bosses = [run.ticks["boss"] for run in runs if run.outcome is Outcome.VICTORY]
    seconds = median(bosses) / TICKS_PER_SECOND if bosses else None
    if bot == "novice" and not quick:
        met = met and seconds is not None and BOSS_SECONDS[0] <= seconds <= BOSS_SECONDS[1]
    cells = [bot, str(stage), f"{alone:.0%}", f"{crowded:.0%}", f"{at_the_edge:.0%}"]
    cells.append("" if seconds is None else f"{seconds:.0f} s")
    cells += [f"{whole.waves_with_a_riser / max(1, whole.waves):.0%}", str(whole.best_combo)]
    print_row(COLUMNS, cells, met=met)
    return met
