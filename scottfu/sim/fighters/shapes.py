"""The kind that a mimic becomes in a hero's shape: his body, and his moves made fair to face."""

from msgspec.structs import replace

from scottfu.data.fighters import FighterKind, Mimicry
from scottfu.data.moves import Animation, Attack, Box, State, Trait
from scottfu.data.rules import Rules, percent, swing_with
from scottfu.sim.components import cached_on_argument

HEAVY_LANDING = "heavy_landing"

_KEPT_TRAITS = (Trait.AROUND,)
_NOT_COPIED = (Trait.SAFE, Trait.STAMPS, Trait.ENDS_A_SPECIAL)
_OVER_A_CROUCH = 4
_LEAST_DEPTH = 14
"""Of a hitbox that has been moved up or down."""
_UNTIL_HE_LANDS = 90
_SURE_OF_A_LUNGE = 70
"""The percentage of its length that he counts on."""


def kind_of(rules: Rules, name: str, shape: str | None) -> FighterKind:
    """`shape` is the hero whose shape he is in, if any."""
    kind = rules.fighters[name]
    if shape is None or kind.mimicry is None:
        return kind
    made = _shapes(rules)
    if (name, shape) not in made:
        made[name, shape] = _shaped(rules, kind, kind.mimicry, rules.fighters[shape])
    return made[name, shape]


@cached_on_argument
def _shapes(rules: Rules) -> dict[tuple[str, str], FighterKind]:
    """Those made so far."""
    return {}


def _shaped(rules: Rules, mimic: FighterKind, how: Mimicry, hero: FighterKind) -> FighterKind:
    swings = set(map(swing_with, rules.things.weapons))
    attacks = {
        name: _made_fair(rules, how, attack, attack.hitbox)
        for name, attack in hero.attacks.items()
        if attack.hitbox and name not in swings and _can_be_copied(hero, attack)
    }
    of_attacks = {
        name: Animation(attack.recovery_frame + how.recovery, clip=attack.clip)
        for name, attack in attacks.items()
    }
    options = [{"attack": name, "far": _range(how, attack)} for name, attack in attacks.items()]
    brawler = mimic.behaviours.get("brawler")
    own = {"brawler": brawler | {"options": options}} if brawler else {}
    look = hero.looks[0]
    states = {name: each for name, each in hero.animations.items() if name not in hero.attacks}
    return replace(
        mimic,
        looks=(replace(mimic.looks[0], sheet=look.sheet, voice=look.voice, recolor=how.recolor),),
        scale=hero.scale,
        hurtbox=hero.hurtbox,
        hurtboxes={},
        bulk=hero.bulk,
        walk_speed=hero.walk_speed,
        attacks=attacks,
        animations=states | how.animations | of_attacks,
        behaviours=mimic.behaviours | own,
    )


def _can_be_copied(hero: FighterKind, attack: Attack) -> bool:
    """A plain blow, which needs nobody held or floored, and costs nothing."""
    leads_on = attack.then == State.HOLD or attack.then in hero.attacks
    return not (attack.cost or leads_on or any(each in attack.traits for each in _NOT_COPIED))


def _made_fair(rules: Rules, how: Mimicry, attack: Attack, box: Box) -> Attack:
    """It has an enemy's wind-up, and can be ducked, jumped or, if it is a leap, stepped out of."""
    slowed = replace(
        attack,
        damage=how.damage,
        contact_frame=percent(how.wind_up, rules.pressure.wind_up),
        recovery=how.recovery,
        then=State.STAND,
        traits=tuple(each for each in attack.traits if each in _KEPT_TRAITS),
        follow_ups={},
        repeats_every=0,
        effects={name: each for name, each in attack.effects.items() if name == "lunge"},
        sound=how.sound,
        contact_sound=attack.sound,
    )
    if attack.on_landing:
        reach = how.leap.reach
        return replace(
            slowed,
            hitbox=replace(box, back=max(box.back, -reach), front=min(box.front, reach)),
            contact_frames=_UNTIL_HE_LANDS,
            on_landing=HEAVY_LANDING,
            effects={"pounce": {"lift": how.leap.lift, "speed": how.leap.speed}},
        )
    crouches = (rules.fighters[each].hurtboxes.get(State.CROUCH) for each in rules.tuning.heroes)
    line = max((each.top for each in crouches if each), default=0) + _OVER_A_CROUCH
    if box.top > line:
        high = replace(box, bottom=max(box.bottom, line), top=max(box.top, line + _LEAST_DEPTH))
        return replace(slowed, height="high", hitbox=high)
    top = min(box.top, how.highest_low_blow)
    low = replace(box, bottom=min(box.bottom, top - _LEAST_DEPTH), top=top)
    return replace(slowed, height="low", hitbox=low)


def _range(how: Mimicry, attack: Attack) -> int:
    if attack.on_landing:
        return how.leap.far
    lunge = round(attack.effects.get("lunge", {}).get("speed", 0) * attack.contact_frames)
    return (attack.hitbox.front if attack.hitbox else 0) + percent(lunge, _SURE_OF_A_LUNGE)
