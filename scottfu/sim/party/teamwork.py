"""The order in which a party's own systems run."""

from scottfu.sim.party import revival, shares, stragglers, team_super, throws
from scottfu.sim.state import WorldState


def update(world: WorldState) -> None:
    stragglers.update(world)
    if team := world.tuning.teamwork:
        throws.update(world, team.throw)
        revival.update(world, team.revival)
        if world.freeze:
            team_super.invite(world, team.super)
    shares.update(world)
