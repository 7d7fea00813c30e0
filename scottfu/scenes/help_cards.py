"""What the illustrated Help pages say and show. Their numbers come from the rules."""

from collections.abc import Sequence
from typing import NamedTuple

from scottfu.content.moves import State
from scottfu.content.rules import TICKS_PER_SECOND, Rules
from scottfu.sim.command import LEFT, RIGHT


class Figure(NamedTuple):
    sheet: str
    clip: str
    place: tuple[int, int] = (0, 0)
    facing: int = RIGHT
    ticks: int = 0
    """For a clip that follows the rules: how long it takes."""
    delay: int = 0


class Card(NamedTuple):
    heading: str
    text: str
    figures: Sequence[Figure]


def card_pages(rules: Rules) -> list[tuple[str, list[Card]]]:
    scott, thug, boss = (rules.fighters[kind] for kind in ("scott", "thug", "dr_x"))
    assert thug.gets_up is not None
    punch, kick = scott.attacks[State.PUNCH], scott.attacks[State.KICK]
    count = thug.gets_up.first_count

    def blow(attack: State, victim: str) -> list[Figure]:
        swing = scott.animations[attack]
        contact = swing.ticks_to(scott.attacks[attack].contact_frame)
        return [
            Figure(victim, "hit", (75, 0), LEFT, thug.animations[State.HIT].ticks, contact),
            Figure("scott", attack, (-75, 0), RIGHT, swing.ticks),
        ]

    goal = [
        Card(
            "GO RIGHT",
            "Dr. X is waiting at the far end of the street. You have one life.",
            [Figure("scott", "walk")],
        ),
        Card(
            "STAY HEALTHY",
            f"A pack gives back {rules.things.items['health'].heals} of your {scott.health} "
            "health. If you do not need it, it stays where it is.",
            [Figure("scott", "stand", (-50, 0)), Figure("items", "health", (80, 0))],
        ),
        Card(
            "BEAT DR. X",
            "Knock him out to get back Malgosia and the virus disk.",
            [Figure("malgosia", "stand", (76, 0), LEFT), Figure("dr_x", "stand", (-50, 0), LEFT)],
        ),
    ]
    moves = [
        Card(
            "PUNCH",
            f"Quick, and does {punch.damage} damage. Any blow that lands stops "
            "an enemy's attack. Press a direction with it to turn first.",
            blow(State.PUNCH, "thug_crash"),
        ),
        Card(
            "KICK",
            f"Slower, with the same reach, and does {kick.damage}. Start it just before "
            "a thug walks into range, then finish him with a punch.",
            blow(State.KICK, "thug_byte"),
        ),
    ]
    enemies = [
        Card(
            "THUGS",
            f"{thug.health} health. A quick jab, or a slow boot that hurts twice as much. "
            "Some play dead until you have gone by.",
            [Figure("thug_spike", "kick", (40, 0), LEFT, thug.animations[State.KICK].ticks)],
        ),
        Card(
            "THE COUNT",
            f"A thug gets up when his ring runs out: after {count // TICKS_PER_SECOND} seconds, "
            "and longer each time. Keep moving!",
            [
                Figure("thug_glitch", "down", (10, 0)),
                Figure("effects", "ring", (0, -110), ticks=count),
            ],
        ),
        Card(
            "DR. X",
            f"{boss.health} health. Once hit, he punches back from behind a shield. "
            "Strike, step out, let him miss, step in.",
            [Figure("dr_x", "guard", (10, 0), LEFT)],
        ),
    ]
    return [("Goal", goal), ("Moves", moves), ("Enemies", enemies)]
