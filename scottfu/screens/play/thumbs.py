"""Which controls a hero has a use for."""

from scottfu.data.moves import State
from scottfu.input.actions import Action
from scottfu.sim.fighters.heroes import has_something_to_use
from scottfu.sim.world import World


def fighting_actions(world: World, seat: int) -> list[Action]:
    """Those that his mode lacks are left out."""
    player, hero = world.players[seat], world.fighters[seat]
    sometimes = {
        Action.JUMP: hero.kind.jump_speed,
        Action.CROUCH: hero.can(State.CROUCH),
        Action.DODGE: hero.can(State.DODGE),
        Action.SPECIAL: hero.kind.special(player.special),
        Action.SUPER: world.tuning.full_meter,
    }
    always = [Action.LEFT, Action.RIGHT, Action.PUNCH, Action.KICK]
    return always + [action for action, of_use in sometimes.items() if of_use]


def thumb_actions(world: World, seat: int) -> list[Action]:
    """For a touch screen, without those that would do nothing just now."""
    if seat >= len(world.players):
        return []
    player, actions = world.players[seat], fighting_actions(world, seat)
    if Action.SUPER in actions and player.meter < world.tuning.full_meter and not player.invited:
        actions.remove(Action.SUPER)
    if has_something_to_use(world, world.fighters[seat]):
        actions.append(Action.USE)
    return actions
