"""From the title to a lobby, in each way, and each way in which that can fail."""

import ctypes
import subprocess
import sys

import ifaddr
import pygame
import pytest

from scottfu.net.address import Address
from scottfu.net.network import Failure, Listing, NearbyGame
from scottfu.net.protocol.fingerprint import Fingerprint
from scottfu.net.protocol.partings import Parting
from scottfu.net.room import room as room_module
from scottfu.platform.desktop import dragging, sdl
from scottfu.platform.desktop.network.interfaces import own_interfaces
from scottfu.screens.text_entry import DONE
from tests.fingers import Fingers
from tests.online import ADDRESS, SERVERS
from tests.screens.test_options import open_row
from tests.virtual_pad import VirtualPad


def heroes_in(game):
    return [hero.hero for each in game.room.members for hero in each.heroes.values()]


def test_the_first_screen_names_the_servers_and_opens_nothing(net, misfits):
    game = net.computer()
    game.go_online()
    told = {}
    for label in game.labels:
        told[label] = all(name in game.scene.privacy for name in SERVERS)
        assert misfits(game, 1) == []
        game.press("right")
    assert told == {"HOST": True, "JOIN": True, "NEARBY": False, "ADDRESS": False}
    assert game.card.opened == []


@pytest.mark.long
def test_none_of_the_network_is_imported_until_it_is_asked_for(tmp_path):
    script = (
        "import sys; from scottfu.cli.arguments import parse; from scottfu.cli.play import start\n"
        f"app = start(parse(['--mute', '--data-dir', {str(tmp_path)!r}]))\n"
        "while app.title_flow.load_step(): pass\n"
        "assert 'ONLINE' in [each.label for each in app.flow.modes()]; app.flow.options()\n"
        "print([e for e in sys.modules if e.startswith('scottfu.net') or '.online.' in e])"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.splitlines()[-1] == "[]", done.stderr


def test_options_switches_it_off_and_names_servers(net, misfits):
    game = net.computer()
    open_row(game, "ONLINE", "Online servers")
    game.press("return")
    assert misfits(game) == []
    game.press("return")
    game.type("http://broker.test/x")
    game.press("return")
    assert game.scene.problem
    assert misfits(game, 1) == []
    game.press("escape", "return")
    game.type("mqtts://broker.test")
    game.press("return")
    assert game.services.data.settings.value.online.broker == "mqtts://broker.test"
    game.press("up", "return", "escape", "up", "return", "escape", "escape")
    online = game.services.data.settings.value.online
    assert (online.broker, online.enabled) == (None, False)
    game.choose("PLAY")
    assert "ONLINE" not in game.labels


def test_a_code_is_copied_and_pasted_and_the_lobby_shows_everybody(net, misfits):
    host, guest = net.computer(), net.computer()
    host.go_online("HOST", "INVITE", "COPY CODE")
    assert misfits(host) == []
    host.press("escape")
    guest.go_online("JOIN")
    guest.down("v", pygame.KMOD_LCTRL)
    guest.wait()
    assert guest.scene.field.text == str(net.door.code)
    guest.press("return")
    guest.wait_for("Lobby")
    guest.choose("READY", "SAY")
    assert misfits(guest) == []
    guest.press("return")
    assert misfits(host, 45) == []
    member = host.room.members[1]
    assert member.ready
    assert 40 <= member.ping_ms <= 70
    assert host.visit.status.said_by(member) == "Hello, world!"
    assert heroes_in(host) == heroes_in(guest) == ["scott", "ada"]


def test_an_address_and_a_code_are_picked_with_a_pad(net):
    host, guest = net.computer(), net.computer()
    host.go_online("HOST")
    guest.go_online("ADDRESS")
    guest.type(str(ADDRESS))
    pad = VirtualPad(guest)
    pad.press("start")
    for symbol in net.door.code.symbols:
        while guest.scene.keys[guest.scene.selected].top != guest.scene.keys[symbol].top:
            pad.press("dpad_down")
        way = "dpad_right" if guest.scene.selected < symbol else "dpad_left"
        while guest.scene.selected != symbol:
            pad.press(way)
        pad.press("south")
    pad.press("start")
    guest.wait_for("Lobby")


def test_a_finger_alone_joins_by_code_says_a_phrase_and_leaves(net, monkeypatch):
    host, guest = net.computer(), net.computer()
    host.go_online("HOST")
    fingers = Fingers(guest, monkeypatch)
    fingers.choose("PLAY", "ONLINE", "JOIN")
    for key in (*net.door.code.symbols, DONE):
        fingers.tap(guest.scene.keys[key].center)
    guest.wait_for("Lobby")
    fingers.choose("READY", "SAY")
    fingers.tap(guest.scene.grid.cells[0].center)
    net.until(lambda: host.visit.status.said_by(host.room.members[1]))
    assert host.room.can_start
    fingers.tap(fingers.tabs["Leave"])
    fingers.choose("LEAVE")
    net.until(lambda: len(host.room.members) == 1)


def test_an_adapter_with_a_broken_prefix_is_passed_over(monkeypatch):
    ips = [ifaddr.IP("192.0.2.7", 255, "vpn"), ifaddr.IP("198.51.100.7", 24, "lan")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("a", "a", ips)])
    assert list(map(str, own_interfaces())) == ["198.51.100.7/24"]


def test_a_listed_game_lets_one_caller_in_and_turns_another_away(net, misfits):
    host, guest = net.computer(), net.computer()
    host.go_online("HOST")
    net.strangers = [
        NearbyGame(Address("192.0.2.8"), "0.9.0", None),
        NearbyGame(Address("192.0.2.9"), "0.2.0", Listing("no_such_mode", "nobody", 99, 0)),
    ]
    guest.go_online("NEARBY")
    assert misfits(guest, 1) == []
    guest.press("return")
    assert "0.9.0" in guest.scene.advice
    guest.answer("BACK")
    guest.click(guest.scene.areas[2].center)
    host.wait()
    assert host.scene.caller.number == guest.scene.asking.number
    assert misfits(host) == misfits(guest, 1) == []
    host.choose("TURN AWAY")
    guest.wait()
    assert guest.scene.what == Failure.TURNED_AWAY.what
    guest.answer("BACK")
    guest.press("return")
    host.answer("LET IN")
    guest.wait_for("Lobby")
    assert guest.card.opened[0].is_closed
    host.choose("INVITE", "HIDE NEARBY")
    assert net.door.listing is None


def test_each_failure_says_what_happened_and_can_be_tried_again(net, misfits):
    guest = net.computer()
    guest.join()
    for net.failure in Failure:
        guest.wait_for("Trouble")
        guest.answer("TRY AGAIN")
        guest.wait_for("Trouble")
        assert (guest.scene.what, guest.scene.advice) == (net.failure.what, net.failure.advice)
        assert misfits(guest, 12) == []
    guest.answer("BACK")
    assert guest.screen == "Prompt"
    assert all(each.is_closed for each in guest.card.opened)


def test_hosting_with_no_network_says_so(game):
    game.choose("PLAY", "ONLINE", "HOST")
    assert game.scene.what == Failure.NO_NETWORK.what


@pytest.mark.long
def test_partners_share_a_computer_until_the_room_is_full(net, misfits, monkeypatch):
    host, guest = net.room()
    for each in (guest, host):
        each.choose("HEROES")
        each.press("up", "return", "return", "return")
        each.wait(10)
    assert (host.room.seats, guest.room.seats) == ([0, 3], [1, 2])
    assert guest.services.controls.seats.places == {0: 1, 1: 2}
    late = net.computer()
    late.join()
    late.wait_for("Trouble")
    assert late.scene.what == Parting.FULL.what
    assert misfits(late, 12) == misfits(host, 1) == []

    host.press("up", "right", "return")
    host.choose("REMOVE")
    guest.wait_for("Trouble")
    assert guest.scene.what == Parting.REMOVED.what
    assert guest.visit is None is guest.services.controls.seats.places

    monkeypatch.setattr(room_module, "own_fingerprint", lambda: Fingerprint(1, "0.9.0", {}))
    late.answer("TRY AGAIN")
    late.wait_for("Trouble")
    assert late.scene.what == Parting.OTHER_VERSION.what
    assert misfits(late, 12) == []


def test_a_dragged_window_goes_on_ticking(display, monkeypatch):
    """The pump stands for Windows, which keeps it for a second and sends what SDL does there."""
    library, now, ticks = sdl.library(), [0.0], []

    def held():
        for _ in range(100):
            now[0] += 0.01
            exposed = dragging.WindowEvent(dragging.WINDOW_EVENT, event=dragging.EXPOSED)
            library.SDL_PushEvent(ctypes.byref(exposed))

    monkeypatch.setattr(library, "SDL_PumpEvents", held)
    dragging.pump_ticking(lambda: ticks.append(now[0]), lambda: now[0])
    assert len(ticks) == 55
    with pytest.raises(ZeroDivisionError):
        dragging.pump_ticking(lambda: 1 / 0, lambda: now[0])


def test_a_host_with_no_broker_is_not_told_to_hand_out_the_code(net, misfits):
    [host] = net.room(guests=0)
    assert "Give your friends the code" in host.scene.note
    net.door.by_code = Failure.NO_BROKER
    assert "Invite to see why" in host.scene.note
    assert misfits(host, 1) == []
