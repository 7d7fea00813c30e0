"""Demonstrates an exercise with a player's commands.

He knows no timings. On each tick he tries the next input in a copy of the world, and makes it for
real as soon as it works there, so a demonstration outlives any retuning that leaves it possible.
"""

from copy import copy

from scottfu.data.dojo_format import Exercise
from scottfu.data.moves import Button, Stance, State
from scottfu.session.dojo.faults import nearest_foe
from scottfu.session.dojo.inputs import input_for
from scottfu.session.dojo.witness import HURT, SWING, Witness, is_a_blow
from scottfu.sim.command import WAIT, Command
from scottfu.sim.events import Swung
from scottfu.sim.fighters.fighter import FREE, ON_HIS_FEET, Fighter
from scottfu.sim.fighters.grabs import can_grab
from scottfu.sim.units import fixed
from scottfu.sim.world import World

_LOOKS_AHEAD_TICKS = 60
_CATCHES_WITHIN_TICKS = 5
_ANSWERS_WITHIN_FRAMES = 12
_TAP_TICKS = 4
_CLOSE = fixed(46)
"""Just short of where he would walk into a grab."""
_CLOSE_IN_THE_AIR = fixed(34)
_CROUCHING = (Stance.CROUCH, Stance.OVER)
_PLAIN_PRESSES: dict[str, Button] = {
    State.PICK_UP: Button.PUNCH,
    State.JUMP: Button.JUMP,
    State.CARRY_JUMP: Button.JUMP,
    State.ROLL: Button.JUMP,
    State.DODGE: Button.DODGE,
    State.DART: Button.DODGE,
}
"""Deeds that a press brings about at once."""
_SLOWER_PRESSES = {
    SWING: Command(0, Button.PUNCH),
    "clobber": Command(0, Button.PUNCH),
    "hurled": Command(0, Button.KICK),
    "lengthen": Command(0, Button.KICK, down=True),
}


class Sensei:
    """Ask him for a `command` before every step of the world."""

    def __init__(self, exercise: Exercise, world: World) -> None:
        self._deeds = exercise.shown or exercise.steps
        self._in_one_combo = exercise.combo
        self._world = world
        self._witness = Witness(world)
        self._done = 0
        self._held: Command | None = None
        """What he keeps held while a move that he has made plays out."""

    def command(self) -> Command:
        for deed in self._witness.see(self._world):
            if deed == self._due:
                self._done, self._held = self._done + 1, None
        foe = nearest_foe(self._world)
        if self._due is None or foe is None:
            return WAIT
        if self._held:
            return self._held
        press, patience = self._press_for(self._due, foe)
        if press and self._works(press, self._due, patience):
            self._held = Command(down=press.down)
            return press
        return self._get_ready(self._due, foe)

    @property
    def _due(self) -> str | None:
        return self._deeds[self._done] if self._done < len(self._deeds) else None

    def _press_for(self, deed: str, foe: Fighter) -> tuple[Command | None, int]:
        """What to try now, if anything, and for how many ticks to wait for the deed."""
        world, hero = self._world, self._world.hero
        toward, before = hero.way_to(foe.x), self._deeds[self._done - 1] if self._done else ""
        if hero.stopped or world.freeze:
            return None, 0
        if move := input_for(hero.kind, deed, before):
            way = 0 if toward == hero.facing or hero.partner is not None else toward
            way = -hero.facing if move.stance is Stance.HOLD_BACK else way
            return Command(way, move.button, move.stance in _CROUCHING), _LOOKS_AHEAD_TICKS
        if deed == State.CATCH and (foe.attack or world.missiles):
            return Command(toward), _CATCHES_WITHIN_TICKS
        if deed in ("hop", "evade") and _is_about_to_land(foe):
            answer = Command(0, Button.JUMP) if deed == "hop" else Command(toward, Button.DODGE)
            return answer, _LOOKS_AHEAD_TICKS
        if button := _PLAIN_PRESSES.get(deed):
            way = toward if deed in (State.DODGE, State.DART) else 0
            way = toward if deed == State.JUMP and abs(foe.x - hero.x) > _CLOSE else way
            return Command(way, button), 1
        return _SLOWER_PRESSES.get(deed), _LOOKS_AHEAD_TICKS

    def _works(self, press: Command, deed: str, patience: int) -> bool:
        world, witness = self._world.copy(), copy(self._witness)
        hero, hits = world.hero, world.players[0].combo.hits
        attacks, keeps_combo = is_a_blow(hero, deed), self._in_one_combo and hits > 0
        events = world.step(press)
        if attacks and not any(isinstance(e, Swung) and e.fighter == hero.id for e in events):
            return False
        for _ in range(patience):
            deeds, now = witness.see(world), world.players[0].combo.hits
            if deed in deeds:
                return not (attacks and keeps_combo) or now > hits
            wrong = attacks and (witness.move != deed or not hero.attack)
            if wrong or HURT in deeds or (keeps_combo and now < hits):
                return False
            hits = now
            world.step(Command(down=press.down))
        return False

    def _get_ready(self, deed: str, foe: Fighter) -> Command:
        """Where to be meanwhile."""
        world, hero = self._world, self._world.hero
        toward, gap = hero.way_to(foe.x), abs(foe.x - hero.x)
        if deed == "duck":
            return Command(down=foe.attack is not None)
        if deed == "turn":
            return Command(-hero.facing if hero.state in FREE else 0)
        if deed == State.PICK_UP and world.pickups:
            return Command(hero.way_to(world.pickups[0].x))
        if deed == State.HOLD:
            return Command(toward if can_grab(world, hero, foe) else 0)
        if deed in (State.CARRY, "clobber"):
            return Command(toward)
        if deed == State.RUN or hero.state == State.RUN:
            return self._run(toward)
        if deed == "lengthen":
            bodies = (each.x for each in world.active if not each.health)
            return Command(hero.way_to(next(bodies, hero.x)))
        if not is_a_blow(hero, deed):
            return WAIT
        if hero.state == State.JUMP:
            return Command(toward if gap > _CLOSE_IN_THE_AIR else 0)
        close = _CLOSE + fixed(hero.kind.wrestling.reach if hero.kind.wrestling else 0)
        return Command(toward if gap > close and hero.state in ON_HIS_FEET else 0)

    def _run(self, way: int) -> Command:
        """A tap, a gap, and a second that is held."""
        player = self._world.players[0]
        tapping = self._world.tick - player.tapped[1] < _TAP_TICKS
        if player.command.move == way:
            return Command(way if player.running or tapping else 0)
        return Command(way)


def _is_about_to_land(foe: Fighter) -> bool:
    return bool(foe.attack and foe.attack.contact_frame - foe.frame <= _ANSWERS_WITHIN_FRAMES)
