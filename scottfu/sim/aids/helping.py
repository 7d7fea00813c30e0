"""Plays an aided hero. An aid only presses what his player could have, so no rule is bent."""

from msgspec.structs import replace

from scottfu.data.aid_tuning import AidTuning, OneButton
from scottfu.data.moves import Button, State
from scottfu.sim.aids.aided import Aided, catch_window
from scottfu.sim.aids.foresight import Foresight
from scottfu.sim.aids.one_button import Choice, Chooser
from scottfu.sim.command import Command
from scottfu.sim.fighters import heroes
from scottfu.sim.fighters.fighter import FLYING, HELPLESS, HOLDING, ON_HIS_FEET, Fighter
from scottfu.sim.snapshot import Player
from scottfu.sim.state import WorldState

_BLOWS = (Button.PUNCH, Button.KICK)
_FREE_TO_CHOOSE = ON_HIS_FEET | HOLDING | {State.JUMP}


def listen(world: WorldState, hero: Fighter, command: Command) -> None:
    """Call after `gestures.listen`, whose reading of the command it amends."""
    aids, tuning, player = command.aids, world.tuning.aids, world.players[hero.id]
    if not (aids and tuning):
        hero.forget(Aided)
        return
    aided, tapped = hero.recall(Aided), player.tapped[1] == world.tick
    called_off = not command.press and (tapped or aided.called_off)
    hero.remember(replace(aided, aids=aids, called_off=called_off))
    if tapped:
        wider = catch_window(world, hero.id) - world.tuning.catch.window
        player.catch_until += wider * (player.catch_until > world.tick)
        player.catch_ready_at += wider
    if not aids.one_button:
        return
    if command.press == Button.PUNCH and player.invited:
        player.press = Button.SUPER
    elif command.press == Button.PUNCH and not command.down:
        player.press_left = tuning.one_button.waits
    elif tapped and _is_one_button(player) and not _is_fresh(world, player, tuning.one_button):
        player.press_left = 0


def play(world: WorldState, player: Player, hero: Fighter) -> None:
    """In place of `heroes.play`."""
    aided, tuning = hero.recall(Aided), world.tuning.aids
    assert tuning
    if aided.leaps_at is not None and hero.grounded:
        hero.remember(replace(aided, leaps_at=None))
    if aided.aids.runs_by_itself and hero.state == State.WALK and hero.age >= tuning.runs_after:
        player.running = bool(player.command.move)
    if aided.aids.no_mashing:
        _press_for_him(world, player, hero, tuning)
    if aided.aids.one_button and _is_one_button(player):
        _play_one_button(world, player, hero, tuning.one_button)
    else:
        heroes.play(world, player, hero)


def _press_for_him(world: WorldState, player: Player, hero: Fighter, tuning: AidTuning) -> None:
    """Wherever a player would have to press again and again, or at just the right moment."""
    aided, attack = hero.recall(Aided), hero.attack
    if player.press_left:
        if player.press == Button.JUMP and hero.state in FLYING:
            player.press_left = world.tuning.input_buffer
    elif hero.state == State.SEIZED and hero.age >= tuning.struggles_every:
        player.press, player.press_left = Button.KICK, 1
    elif attack and hero.can_cancel and not (aided.called_off or player.press_down):
        if aided.aids.one_button and player.press == Button.PUNCH:
            if attack.follow_ups or _has_a_victim(world, hero):
                player.press_left = tuning.one_button.waits - world.tuning.input_buffer
        elif player.press in _BLOWS and (move := attack.follow_ups.get(player.press)):
            player.press_left = int(bool(Foresight(world, hero).outlook(move, hero.facing).hits))


def _has_a_victim(world: WorldState, hero: Fighter) -> bool:
    return any(e.id in hero.struck and e.health and e.state in HELPLESS for e in world.active)


def _is_one_button(player: Player) -> bool:
    """From a crouch, punch is what it always is."""
    return player.press_left > 0 and player.press == Button.PUNCH and not player.press_down


def _is_fresh(world: WorldState, player: Player, tuning: OneButton) -> bool:
    """Whether the press would still be waiting without the aid."""
    return tuning.waits - player.press_left < world.tuning.input_buffer


def _play_one_button(world: WorldState, player: Player, hero: Fighter, tuning: OneButton) -> None:
    choice = _choose(world, player, hero, tuning)
    if choice is None:
        heroes.play(world, player, hero)
        return
    before, waits = hero.state, player.press_left - 1
    if _give(world, player, hero, choice):
        waits = tuning.waits * (choice.button is Button.JUMP)
    player.press, player.press_down, player.press_left = Button.PUNCH, False, waits
    aided = hero.recall(Aided)
    if choice.leaps_at is not None:
        hero.remember(replace(aided, leaps_at=choice.leaps_at))
    elif (hero.attack and not waits) or (hero.state == State.HOLD and before not in HOLDING):
        hero.remember(replace(aided, recent=(*aided.recent, hero.state)[-tuning.remembers :]))


def _choose(world: WorldState, player: Player, hero: Fighter, tuning: OneButton) -> Choice | None:
    """None leaves it a plain punch, which picks up, buys, struggles or hits the air."""
    waiting = Choice(0, way=player.command.move)
    fresh = _is_fresh(world, player, tuning)
    if hero.attack:
        return (hero.can_cancel and Chooser(world, hero, tuning).best()) or waiting
    if hero.state not in _FREE_TO_CHOOSE:
        player.press_left *= fresh
        return None
    if fresh and hero.state in ON_HIS_FEET and heroes.punch_would_use(world, hero):
        return None
    if choice := Chooser(world, hero, tuning).best():
        return choice
    # A blow at nothing would drop a combo that may yet go on.
    in_a_string = player.combo.hits if hero.grounded else hero.recall(Aided).leaps_at is not None
    return waiting if in_a_string or not fresh else None


def _give(world: WorldState, player: Player, hero: Fighter, choice: Choice) -> bool:
    """Plays the tick with that input in place of the player's. Returns whether a press was used."""
    held, steers = player.command, choice.button in (None, Button.JUMP)
    player.command = held._replace(move=choice.way * steers, down=held.down and not choice.way)
    player.press, player.press_move, player.press_down = choice.button, choice.way, choice.down
    player.press_left = world.tuning.input_buffer
    heroes.play(world, player, hero)
    player.command = held
    return not player.press_left
