"""Reads taps and double taps, by which the arrows alone run, catch, dodge and call for specials."""

from scottfu.data.moves import Button
from scottfu.data.tuning import Tuning
from scottfu.sim.command import Command, held_of
from scottfu.sim.snapshot import LONG_AGO, Player


def listen(player: Player, command: Command, now: int, tuning: Tuning) -> None:
    """Runs even in hit-stop, so that nothing pressed then is lost."""
    before, press = player.command, command.press
    if command.move != before.move:
        press = _on_move(player, command, now, tuning) or press
    if command.down and not before.down:
        press = _on_duck(player, command, now, tuning) or press
    if command.down and (not before.down or player.crouched_at != LONG_AGO):
        player.crouched_at = now
    if press:
        charged = player.invited or 0 < tuning.full_meter <= player.meter
        crouched = now - player.crouched_at <= tuning.forgiveness.double_tap
        if press == Button.JUMP and charged and crouched:
            press = Button.SUPER
        # A crouch that has served for a blow is used up, or a jump out of a stamp would be a super.
        if press != Button.SPECIAL:
            player.crouched_at = LONG_AGO
        player.press, player.press_move, player.ducked_at = press, command.move, LONG_AGO
        player.press_down, player.press_left = command.down, tuning.input_buffer
    player.command = held_of(command)


def _on_move(player: Player, command: Command, now: int, tuning: Tuning) -> Button | None:
    way, tick = player.tapped
    # A stick cannot point two ways at once, so rocking it off down counts as crouching.
    crouching = command.down or player.command.down
    twice = way == command.move and now - tick <= tuning.forgiveness.double_tap
    player.running = twice and not command.down
    if not command.move:
        return None
    catch = tuning.catch
    player.tapped, player.ducked_at = (command.move, now), LONG_AGO
    player.catch_until = now + catch.window if now >= player.catch_ready_at else LONG_AGO
    player.catch_ready_at = now + catch.window + catch.lockout
    return Button.DODGE if twice and crouching and not command.press else None


def _on_duck(player: Player, command: Command, now: int, tuning: Tuning) -> Button | None:
    twice = now - player.ducked_at <= tuning.forgiveness.double_tap
    player.ducked_at = now
    return Button.SPECIAL if twice and not (command.press or command.move) else None
