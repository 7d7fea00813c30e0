"""Two players in one room, each in his own language."""

from gettext import NullTranslations

import pytest

from scottfu.language import STRETCHED, Language, shown, speaking
from scottfu.language.stretched import OPENING, stretch
from scottfu.net.protocol.messages import StockPhrase
from scottfu.net.protocol.partings import Parting
from scottfu.ui import text
from tests.online import Computer

MARK = "‡"


class _Marking(NullTranslations):
    def gettext(self, message):
        return MARK + message

    def pgettext(self, context, message):
        return MARK + message


MARKED = Language("fr", _Marking())


class Speaker(Computer):
    """A process has one language, so each of these has its own for the length of its frames."""

    def __init__(self, net, folder, language):
        self.language = language
        super().__init__(net, folder, "--mute")

    def frame(self, *, draws):
        with speaking(self.language):
            super().frame(draws=draws)

    def reads(self):
        """All the words on his screen."""
        lines, render = [], text._rendered

        def noted(words, style):
            lines.append(shown(words))
            return render(words, style)

        self.wait(20)
        with pytest.MonkeyPatch.context() as patch, speaking(self.language):
            patch.setattr(text, "_rendered", noted)
            self.app.draw(0)
        return " ".join(lines)


@pytest.mark.long
def test_each_reads_a_stage_a_phrase_and_a_refusal_in_his_own_language(net, tmp_path):
    host, guest = Speaker(net, tmp_path / "a", STRETCHED), Speaker(net, tmp_path / "b", MARKED)
    host.go_online("HOST")
    guest.join()
    guest.wait_for("Lobby")
    for each, phrase in ((host, StockPhrase.THANKS), (guest, StockPhrase.SORRY)):
        each.room.requests.say(phrase)
    wanted = ["Thanks!", "Sorry!", host.room.proposal.stage.level.name]
    hosts, guests = host.reads(), guest.reads()
    assert all(stretch(each) in hosts and MARK + each in guests for each in wanted)
    assert MARK not in hosts and OPENING not in guests

    net.start(host, guest, game=["SURVIVAL"])
    net.assert_in_step(host, guest)
    ends = host.end, guest.end
    host.room.remove(1)
    guest.wait_for("Trouble")
    assert MARK + Parting.REMOVED.what in guest.reads()

    sent = b"".join(packet for each in ends for packet in each.sent)
    assert b"thanks" in sent and b"removed" in sent
    assert not any(each.encode() in sent for each in (MARK, OPENING, *wanted, Parting.REMOVED.what))
