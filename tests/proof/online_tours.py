"""The rarer states of online play, and all that the game says of the player's files."""

from msgspec.structs import replace

from scottfu.data.survival import load_perks
from scottfu.net.address import Address
from scottfu.net.network import Failure, Listing, NearbyGame, Way
from scottfu.net.protocol.games import Custom, HouseRules
from scottfu.net.protocol.messages import Part, RoomPhase, StockPhrase
from scottfu.net.protocol.packets import Presence
from scottfu.net.protocol.partings import Parting
from scottfu.net.room import notices
from scottfu.platform.web.words import NOTICES
from scottfu.screens.online.connecting import _STEPS
from scottfu.screens.online.nearby import MODE_TITLES
from scottfu.session.decisions import Decision, WayOn
from scottfu.storage.player_data import PlayerData
from tests.online import ADDRESS

_ARRIVAL_TICKS, _BANNER_TICKS = 30, 150


def _freeze(reader):
    """The room hears no more, so that it keeps whatever state it is given."""
    reader.settle(_ARRIVAL_TICKS)
    room = reader.game.room
    room._connection.heard_at = room._now
    reader.monkeypatch.setattr(room, "receive", lambda now: [])
    return room


def _seat_four(room, **of_each):
    """Each keyword has a value for each member. This computer's keeps his number."""
    values = [{key: each[n] for key, each in of_each.items()} for n in range(4)]
    members = (replace(room.me, id=n, picks={n: n}, ping_ms=888, **values[n]) for n in range(4))
    room.state = replace(room.state, members=tuple(members))


def _look_at_dialog(reader, name):
    reader.look(name, ticks=_ARRIVAL_TICKS)
    reader.game.app.stack.pop()


def hosts_lobby(reader):
    game = reader.game
    room, door, game.scene.seat = _freeze(reader), game.visit.door, None
    for name, leads_to in (("close", ["escape"]), ("remove", ["up", "right", "return"])):
        game.press(*leads_to)
        _look_at_dialog(reader, name)
    reader.look("on a guest")
    game.press("down")
    game.choose("START")
    _look_at_dialog(reader, "start")
    _seat_four(room, part=list(Part), ready=[False] * 4)
    reader.look("parts")
    _seat_four(room, ready=[True] * 4)
    for member, phrase in zip(room.members, StockPhrase, strict=False):
        game.visit.status.update([notices.PhraseSaid(member, phrase)])
    game.visit.status.mark_seen()
    reader.look("all ready")
    room.state = replace(room.state, members=room.members[:1])
    for door.by_code in (Way.OPEN, Failure.NO_BROKER):
        reader.look(f"alone {door.by_code.name}")


def guests_lobby(reader):
    game, room = reader.game, _freeze(reader)
    game.press("escape", "escape")
    _look_at_dialog(reader, "leave")
    game.choose("INVITE")
    _look_at_dialog(reader, "invite")
    room.house_rules = HouseRules(endless_lives=True)
    room.proposal = room.proposal.starting(ticks=900, rule_changes=("big_heads",))
    for phase in (RoomPhase.LOBBY, RoomPhase.PLAYING):
        for ready in (False, True):
            room.state = replace(room.state, phase=phase)
            _seat_four(room, ready=[ready] * 4)
            game.scene.age += 150
            reader.look(f"{phase.name} {ready}", ticks=1)
    room.proposal = room.proposal.starting(captive=game.visit.own_seats.heroes[0].hero)
    room.state = replace(room.state, members=(room.members[0], replace(room.me, picks={1: 0})))
    reader.look("captive")
    setup, room.proposal = reader.game.net.computers[1].room._host._proposal.setup, None
    for is_pack in (False, True):
        room.lacking = replace(setup, custom=Custom(is_pack, "W" * 16, "0"))
        reader.look(f"lacks {is_pack}")


def invitation(reader):
    door = reader.game.visit.door
    reader.settle(_ARRIVAL_TICKS)
    for way in (*Way, Failure.NO_BROKER, Failure.NO_NETWORK, Failure.BAD_SERVER):
        door.by_code = door.by_list = door.by_address = way
        door.addresses = (ADDRESS, Address("2001:db8::7")) if isinstance(way, Way) else ()
        reader.look(way.name)
    door.by_address, door.addresses = Failure.PORT_IN_USE, (ADDRESS,)
    reader.game.choose("HIDE NEARBY")
    reader.look("hidden")


def nearby(reader):
    game, net = reader.game, reader.game.net
    listings = [Listing(mode, "ada", 1 + n, 4, n == 1) for n, mode in enumerate(MODE_TITLES)]
    for name, listed in (("modes", listings), ("odd", [None, Listing("other", "none", 1, 4)])):
        net.strangers = [NearbyGame(ADDRESS, "10.10.10", each) for each in listed]
        reader.look(name, ticks=1)
    net.strangers, net.door.listing = [], None
    reader.look("asking", ticks=1)
    game.scene.age += 600
    reader.look("none")
    net.failure = Failure.NO_NETWORK
    reader.look("failed", ticks=1)
    net.failure, net.strangers = None, [NearbyGame(ADDRESS, "10.10.10", None)]
    reader.settle(1)
    game.press("return")
    reader.look("another version", ticks=_ARRIVAL_TICKS)


def connecting(reader):
    scene = reader.game.scene
    scene.age += _ARRIVAL_TICKS
    for _ in range(_ARRIVAL_TICKS):
        scene.menu.update()
    for step, scene.detail in _STEPS.items():
        reader.look(step.name)


def prompts(reader):
    """An address, and then a code, each with a mistake."""
    game = reader.game
    game.press("escape")
    game.choose("ADDRESS")
    reader.look("address", ticks=_ARRIVAL_TICKS)
    for text in ("a/b", "a:0", "192.0.2.7", "7K2M"):
        game.scene.field.replace(text)
        game.press("return")
        reader.look(text)


def servers(reader):
    game, page = reader.game, reader.game.scene
    reader.settle(_ARRIVAL_TICKS)
    for row in page.list.rows[:-1]:
        row.choose()
        reader.look(row.label)
        game.scene.field.replace("http://1/2")
        game.scene.accept()
        if game.scene is not page:
            reader.look(f"{row.label} refused")
            game.app.stack.pop()


def votes(reader):
    room = _freeze(reader)
    choices = [Decision(WayOn.ADVANCE, each) for each in load_perks()]
    choices += [*map(Decision, WayOn), None, None, None]
    for first in range(0, len(choices) - 3, 4):
        _seat_four(room, vote=choices[first : first + 4])
        room.state = replace(room.state, seconds_left=30 if first else None)
        reader.look(first, ticks=1)


def waits(reader):
    """What a guest sees over play, and then over the pause menu."""
    game, status = reader.game, reader.game.visit.status
    reader.skip_the_world()
    room, playing = _freeze(reader), [Part.PLAYING] * 4
    game.choose("RESUME")
    reader.settle(_BANNER_TICKS)
    others, me = [True, False, True, True], [False, True, False, False]

    def held(by, presence):
        return [presence if each else Presence.PLAYING for each in by]

    states = [
        *((RoomPhase.LOADING, {"presence": held(each, Presence.ASIDE)}) for each in (others, me)),
        *((RoomPhase.PAUSED, {"presence": held(each, Presence.PAUSED)}) for each in (others, me)),
        (RoomPhase.PLAYING, {"lagging": others}),
        (RoomPhase.PLAYING, {"part": [Part.PLAYING, Part.WATCHING] * 2, "lagging": [False] * 4}),
    ]

    def look_at_each(where):
        for phase, of_each in states:
            room.state = replace(room.state, phase=phase, seconds_left=30)
            _seat_four(room, **{"part": playing, **of_each})
            for _ in range(15):
                status.update([])
            assert status.wait
            reader.look(f"{where} {status.wait.words}")

    look_at_each("play")
    came = [each(room.members[2]) for each in (notices.MemberCame, notices.MemberWent)]
    status.update([*came, notices.Recovered(0, False)])
    status.turn_phrase()
    for _ in range(15):
        status.update([])
    reader.look("news")
    status.mark_seen()
    status.draft = None
    game.press("escape")
    reader.settle(_ARRIVAL_TICKS)
    look_at_each("pause")
    game.choose("ROOM")
    reader.look("room", ticks=_ARRIVAL_TICKS)
    (visit := game.visit).close()
    visit.hear([notices.Parted(Parting.LOST)])
    reader.look("lost", ticks=_ARRIVAL_TICKS)


def file_troubles(reader):
    data, folder = reader.game.services.data, reader.game.services.data.folder / "spoilt"
    (folder / "saves" / "slot-2.json").mkdir(parents=True)
    (folder / "scores.json").write_text("{}")
    (folder / "scores.json.bak").write_text("{}")
    (folder / "career.json").write_text('{"format": 99}')
    for number, words in enumerate([*PlayerData(folder).notices, *NOTICES.values()]):
        data.notices.appendleft(words)
        reader.look(number)


RARER = {
    "Lobby": hosts_lobby,
    "PhraseSelect": guests_lobby,
    "Invitation": invitation,
    "NearbyGames": nearby,
    "Prompt": prompts,
    "Servers": servers,
    "VoteBoard": votes,
    "Pause": waits,
}
"""Each follows the usual tour of that screen, since it is dear to set up a room."""
