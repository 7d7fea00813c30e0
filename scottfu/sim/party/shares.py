"""Each player's share of the score: what he earned himself, and an equal part of the rest."""

from scottfu.sim.events import Bought, ComboEnded, KnockedOut, PickedUp, Struck
from scottfu.sim.snapshot import Snapshot
from scottfu.sim.state import WorldState


def update(world: WorldState) -> None:
    """Credits this tick's points to the heroes who earned them."""
    players, last_hit_by = world.players, {}
    for event in world.events:
        match event:
            case Struck(attacker, defender):
                last_hit_by[defender] = attacker
            case KnockedOut(fighter, points) if points:
                sent_by = (n for n, each in enumerate(players) if fighter in each.combo.victims)
                seat = last_hit_by[fighter] if fighter in last_hit_by else next(sent_by, None)
                if seat is not None and seat < len(players):
                    players[seat].points += points
            case ComboEnded(seat, points=points) | PickedUp(seat, points) if points:
                players[seat].points += points
            case Bought(seat, price):
                players[seat].points = max(0, players[seat].points - price)


def of_each(world: Snapshot) -> list[int]:
    """By seat. They add up to the team's total, even once that has been cut."""
    total, own = max(0, world.score.total), [each.points for each in world.players]
    if (claimed := sum(own)) > total:
        own = [each * total // claimed for each in own]
    seated = [seat for seat, each in enumerate(world.players) if each.seated]
    part, odd = divmod(total - sum(own), len(seated))
    for place, seat in enumerate(seated):
        own[seat] += part + (place < odd)
    return own


def settle(world: Snapshot) -> None:
    """Call before the party changes, so that nobody shares in what was won without him."""
    for player, points in zip(world.players, of_each(world), strict=True):
        player.points = points
