"""Shows how the others have voted, to a player who has."""

from collections.abc import Callable, Sequence

from scottfu.data.survival import load_perks
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import INK, LILAC
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.input.actions import Input
from scottfu.language import N_, NP_, _, from_data
from scottfu.net.protocol.messages import Member, Part
from scottfu.net.room.patience import COUNTDOWN_SECONDS
from scottfu.screens.dialogs import Dialog
from scottfu.screens.online import art
from scottfu.screens.online.visit import Visit
from scottfu.screens.stack import Services
from scottfu.session.decisions import Decision, WayOn
from scottfu.ui import plates
from scottfu.ui.menu import MenuButton
from scottfu.ui.text import fit_block

SHOWN_AFTER_TICKS = 18
"""The last to vote is answered sooner, and never sees it."""
_WIDEST_PITCH, _FACE_RADIUS = 300, 46
_TAG_TOP, _TAG_HEIGHT, _TALLEST_TAG = 122, 42, 62
_VOTED, _UNDECIDED = Style(19, INK, ink=0), Style(19, LILAC, ink=2)
# Translators: how an online player has voted.
_WAYS = {
    WayOn.ADVANCE: NP_("online player", "READY"),
    WayOn.CONTINUE: N_("CONTINUE"),
    WayOn.RETRY: N_("PLAY AGAIN"),
    WayOn.RESTART: N_("PLAY AGAIN"),
    WayOn.NEW_GAME: N_("PLAY AGAIN"),
    WayOn.STOP: N_("STOP HERE"),
}


class VoteBoard(Dialog):
    """It stays until the host has decided. Going back is the same as its last button."""

    content_height = _TAG_TOP + _TALLEST_TAG
    dozes_after = None

    def __init__(self, services: Services, visit: Visit, buttons: Sequence[MenuButton]) -> None:
        self._visit = visit
        # The box is made for its longer wording.
        super().__init__(services, N_("WHAT NEXT?"), self._rule(round(COUNTDOWN_SECONDS)), buttons)
        self.detail = self._detail()
        self._hidden_for = SHOWN_AFTER_TICKS
        self._back: Callable[[], object] = buttons[-1].choose

    @property
    def votes(self) -> list[tuple[Member, str | None]]:
        voters = (e for e in self._visit.room.members if e.part in (Part.WATCHING, Part.PLAYING))
        return [(each, _words_for(each.vote) if each.vote else None) for each in voters]

    def handle(self, event: Input) -> None:
        if not self._hidden_for:
            super().handle(event)

    def leave(self) -> None:
        self.audio.play("menu_back")
        self._back()

    def update(self) -> None:
        if self._hidden_for:
            self._hidden_for, self.age = self._hidden_for - 1, 0
        else:
            super().update()
        self.detail = self._detail()

    def draw(self, canvas: Canvas, blend: float) -> None:
        if self._hidden_for:
            self.draw_backdrop(canvas, 0)
        else:
            super().draw(canvas, blend)

    def draw_content(self, canvas: Canvas, area: Rect) -> None:
        votes = self.votes
        pitch = min(_WIDEST_PITCH, area.width // max(1, len(votes)))
        for place, (member, words) in enumerate(votes):
            x, seat = (
                area.centerx + round(pitch * (place - (len(votes) - 1) / 2)),
                min(member.picks),
            )
            middle, clip = (
                (x, area.top + _FACE_RADIUS + 14),
                "portrait_cheer" if words else "portrait",
            )
            art.draw_face(
                canvas, self.sheet_cache, member.heroes[seat], middle, _FACE_RADIUS, seat, clip
            )
            tag = Rect.at((x, area.top + _TAG_TOP), (pitch - 10, _TAG_HEIGHT), "midtop")
            _draw_vote(canvas, tag, words)

    def _detail(self) -> str:
        state = self._visit.room.state
        if state is None or state.seconds_left is None:
            return N_("The host decides.")
        return self._rule(state.seconds_left)

    # Translators: "s" is seconds.
    def _rule(self, seconds: int) -> str:
        if (match := self._visit.room.match) and match.session.choices:
            return N_(
                "The most votes win, and the host settles a tie. {time} s left.", time=seconds
            )
        return N_("The game goes on when all have chosen, or in {time} s.", time=seconds)


def _draw_vote(canvas: Canvas, tag: Rect, words: str | None) -> None:
    # Translators: of an online player who has not voted.
    label, style = (words, _VOTED) if words else (_("NOT YET"), _UNDECIDED)
    block = fit_block(label, style, (tag.width - 26, _TALLEST_TAG - 8))
    tag = tag.with_height(max(tag.height, block.size[1] + 8))
    plates.draw_plate(canvas, tag, plates.SELECTED if words else plates.DARK)
    block.draw(canvas, tag.move(0, (tag.height - block.size[1]) // 2))


def _words_for(vote: Decision) -> str:
    """The perk's name is another computer's word, so it is looked up."""
    perk = load_perks().get(vote.choice or "")
    return from_data(perk.title).upper() if perk else _WAYS[vote.way]
