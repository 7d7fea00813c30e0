"""Turns a tick's events, and what the hero is seen doing, into the names of deeds."""

from collections.abc import Iterator

from scottfu.data.moves import Attack, State
from scottfu.data.rules import swing_with
from scottfu.sim import events
from scottfu.sim.combat import combos
from scottfu.sim.combat.boxes import area_of
from scottfu.sim.combat.effects.wield import Wield
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

HURT, SWING = "hurt", "swing"

_DODGES_WITHIN = fixed(150)
_TOLD_OTHERWISE = frozenset({State.CATCH, State.JUMP})
"""A hero can come into these states, or stay in them, in ways that are not a new deed."""


class Witness:
    """Call `see` after every step. A copy of it can watch a copy of the world."""

    def __init__(self, world: WorldState) -> None:
        hero = world.hero
        self.move = ""
        """The hero's latest, taken together with whatever it leads to by itself."""
        self.landed = False
        """Whether that has."""
        self._state, self._grounded, self._facing = hero.state, hero.grounded, hero.facing
        self._variety = len(world.progress.tally.moves)
        self._answers: tuple[tuple[int, str], ...] = ()
        """Whose blows are passing over, under or through him, and how."""

    def see(self, world: WorldState) -> list[str]:
        """In the order that they happened. A move that hits many times is one deed."""
        hero = world.hero
        deeds = list(self._changes(hero))
        for event in world.events:
            deeds += self._deeds_in(world, event)
        if HURT in deeds:
            self._answers = ()
        elif self._answers:
            live = tuple(each for each in self._answers if world.fighters[each[0]].live_attack)
            deeds += [each[1] for each in self._answers if each not in live]
            self._answers = live
        variety = len(world.progress.tally.moves)
        deeds[:0] = ["new_move"] * (variety - self._variety)
        self._state, self._grounded, self._facing = hero.state, hero.grounded, hero.facing
        self._variety = variety
        return deeds

    def _changes(self, hero: Fighter) -> Iterator[str]:
        if hero.facing != self._facing:
            yield "turn"
        if hero.state == State.JUMP and self._grounded and hero.vy > 0:
            yield State.JUMP
        elif hero.state != self._state and not hero.attack and hero.state not in _TOLD_OTHERWISE:
            yield hero.state

    def _deeds_in(self, world: WorldState, event: events.Event) -> Iterator[str]:
        hero = world.hero
        match event:
            case events.Swung(hero.id, attack):
                name, before = move_of(hero, attack), hero.kind.attacks.get(self._state)
                if not (before and before.then == name):
                    self.move, self.landed = name, False
            case events.Unleashed(enemy, attack) if enemy != hero.id:
                if answer := _answer_to(world.fighters[enemy], attack, hero):
                    self._answers += ((enemy, answer),)
            case events.Struck(_, hero.id):
                yield HURT
            case events.Struck(hero.id, victim, _, attack):
                wielded = hero.attack and Wield.of(hero.attack) and victim == hero.partner
                if not (wielded or move_of(hero, attack)):
                    yield _harm_by(world, attack)
                elif not self.landed:
                    self.landed = True
                    yield self.move
                if Wield.of(attack):
                    yield "clobber"
                if combos.is_spent(world, world.fighters[victim]):
                    yield "spent"
            case events.DebtChanged(_, health):
                yield "repay" if health > 0 else "borrow"
            case events.KnockedOut(fighter) | events.GotUp(fighter) if fighter == hero.id:
                pass
            case events.GotUp(fighter) if not world.progress.got_up:
                pass
            case events.Dented(broken=True):
                yield "break"
            case events.Reviewed(grade) if review := world.tuning.review:
                earned = (each for each in review.grades if each.mark <= grade.mark)
                yield from (f"grade_{each.letter.lower()}" for each in earned)
            case _ if deed := _PLAIN.get(type(event)):
                yield deed


_PLAIN: dict[type, str] = {
    events.Caught: State.CATCH,
    events.Blocked: "blocked",
    events.HitWall: "wall",
    events.HitGround: "bounce",
    events.KnockedOut: "knock_out",
    events.GotUp: "got_up",
    events.CountLengthened: "lengthen",
    events.WaveCleared: "all_down",
    events.CleanBuild: "clean_build",
}
"""Events that are one deed, whoever they are about."""


def move_of(hero: Fighter, attack: Attack) -> str:
    """Its name if it is one of his own, with a swing of any weapon as one; or else nothing."""

    def is_it(own: Attack) -> bool:
        # An effect may land a copy that does other damage.
        return own is attack or (bool(own.effects) and own.effects is attack.effects)

    name = next((name for name, each in hero.kind.attacks.items() if is_it(each)), "")
    return SWING if name.startswith(swing_with("")) else name


def is_a_blow(hero: Fighter, deed: str) -> bool:
    return deed == SWING or deed in hero.kind.attacks


def _harm_by(world: WorldState, attack: Attack) -> str:
    """Of a hero's, but not by his own hand: a flying body, a missile, or a thrown weapon."""
    if attack is world.tuning.bowling:
        return "bowl"
    shot = any(attack is each.attack for each in world.things.missiles.values())
    return "missile" if shot else "hurled"


def _answer_to(enemy: Fighter, attack: Attack, hero: Fighter) -> str | None:
    """How he means to get out of a blow, unless that is by being somewhere else."""
    if not (attack.hitbox and hero.hurtbox):
        return None
    if hero.state == State.DODGE:
        return "evade" if abs(hero.x - enemy.x) <= _DODGES_WITHIN else None
    blow, body = area_of(enemy, attack.hitbox), area_of(hero, hero.hurtbox)
    if blow.right < body.left or body.right < blow.left:
        return None
    return "duck" if hero.grounded else "hop"
