"""The way to every screen of online play: steps that are given a `Net` and two computers."""

from scottfu.app.online.online_flow import OnlineFlow  # noqa: F401 (it imports every screen)
from scottfu.screens.online.servers import Servers
from scottfu.sim.snapshot import Outcome
from tests.screens.test_options import open_row


def hosts(net, game, other):
    game.go_online("HOST")
    other.join()
    other.wait_for("Lobby")


def other_hosts(net, game, other):
    other.go_online("HOST")


def joins(net, game, other):
    hosts(net, other, game)


def survives(net, game, other):
    net.start(*sorted((game, other), key=lambda each: each.room.me.id), game=["SURVIVAL"])


def tells_the_story(net, game, other):
    net.start(game, other)


def wins(net, game, other):
    net.end_stage(Outcome.VICTORY, game, other)
    game.wait(25)


def loses(net, game, other):
    net.end_stage(Outcome.DEFEAT, game, other)


def is_knocked_for(net, game, other):
    game.go_online("HOST")
    other.go_online("NEARBY")
    other.press("return")


def opens_servers(net, game, other):
    open_row(game, "ONLINE", "Online servers")
    game.press("return")


def chooses(*labels):
    return lambda net, game, other: game.choose(*labels)


def presses(*keys):
    return lambda net, game, other: game.press(*keys)


ONLINE_WAYS_TO = {
    "OnlineMenu": [other_hosts, chooses("PLAY", "ONLINE")],
    "Prompt": [other_hosts, chooses("PLAY", "ONLINE", "JOIN")],
    Servers.__name__: [opens_servers],
    "NearbyGames": [other_hosts, chooses("PLAY", "ONLINE", "NEARBY")],
    "Knocking": [other_hosts, chooses("PLAY", "ONLINE", "NEARBY"), presses("return")],
    "CallerAtTheDoor": [is_knocked_for],
    "Connecting": [other_hosts, lambda net, game, other: game.join()],
    "Trouble": [joins, survives, lambda net, game, other: other.room.remove(1)],
    "Lobby": [hosts],
    "GameSelect": [hosts, chooses("GAME")],
    "PhraseSelect": [joins, chooses("SAY")],
    "Invitation": [hosts, chooses("INVITE")],
    "VoteBoard": [joins, survives, wins, presses("return")],
    "Play": [hosts, tells_the_story],
    "Pause": [joins, survives, presses("escape")],
    "RunResults": [hosts, survives, loses],
}
