"""The screen flow under EXTRAS: goals, rule changes, the gallery, the jukebox and About."""

from collections.abc import Callable

from scottfu.data.goals import ACHIEVEMENT, UNLOCK, goals_named
from scottfu.data.media.gallery import playlist
from scottfu.data.rule_changes import load_rule_changes
from scottfu.data.rules import load_rules
from scottfu.data.unlocks import GALLERY, JUKEBOX, rule_unlock
from scottfu.language import N_, later, ngettext
from scottfu.screens.extras.cast import CastGallery, cast_of, knows
from scottfu.screens.extras.comic_shelf import ComicShelf
from scottfu.screens.extras.extras import Extra, Extras, GallerySelect, Step
from scottfu.screens.extras.goal_board import GoalBoard
from scottfu.screens.extras.jukebox import Jukebox
from scottfu.screens.extras.rule_switches import RuleSwitches
from scottfu.screens.menus.about import About
from scottfu.screens.stack import Scene, Services
from scottfu.session.modes import STORY


class ExtrasFlow:
    """Fills the Extras menu from the career, and opens each of its screens."""

    def __init__(self, services: Services) -> None:
        self._services = services

    def choose(self) -> None:
        self._services.data.career.reload()
        self._services.stack.push(Extras(self._services, self._extras))

    def _extras(self) -> list[Extra]:
        career, rules = self._services.data.career.value, load_rules(STORY)
        cast, on = cast_of(rules), career.switched_on()
        met = sum(knows(career, name, rules.fighters[name]) for name in cast)
        halves = self._opens(CastGallery, rules), self._opens(ComicShelf, rules)
        return [
            self._board(
                # Translators: the cod is a fish that is a weapon, and a joke on "code".
                N_("ACHIEVEMENTS"),
                ACHIEVEMENT,
                N_("Badges for skill, for curiosity and for cod."),
            ),
            self._board(
                N_("UNLOCKS"),
                UNLOCK,
                N_("Lifetime score: {score}", score=career.tallies.get("score", 0)),
            ),
            Extra(
                N_("RULE CHANGES"),
                self._opens(RuleSwitches),
                N_("Big heads, low gravity, custard pies and more. Mix them as you please."),
                N_("Switched on: {number}", number=len(on)),
                [rule_unlock(each) for each in dict.fromkeys((*on, *load_rule_changes()))],
            ),
            Extra(
                N_("GALLERY"),
                self._opens(GallerySelect, *halves),
                N_("The cast, the comics and the endings."),
                # Translators: the heroes and enemies who have been met.
                N_("You know {met} of {all}", met=met, all=len(cast)),
                [GALLERY],
                GALLERY,
            ),
            Extra(
                N_("JUKEBOX"),
                self._opens(Jukebox, rules),
                N_("Every tune in the game, a layer at a time."),
                # Translators: pieces of music.
                later(lambda: ngettext("{count} track", "{count} tracks", len(playlist()))),
                [JUKEBOX],
                JUKEBOX,
            ),
            Extra(
                N_("ABOUT"), self._opens(About), N_("Who made the game, and what it is built with.")
            ),
        ]

    def _board(self, heading: str, sort: str, blurb: str) -> Extra:
        """It shows off the latest that were earned."""
        done, names = self._services.data.career.value.done, list(goals_named(sort))
        latest = sorted(names, key=lambda name: done.get(name, ""), reverse=True)
        status = N_("{earned} of {all}", earned=sum(name in done for name in names), all=len(names))
        return Extra(heading, self._opens(GoalBoard, heading, sort), blurb, status, latest)

    def _opens(self, scene: Callable[..., Scene], *arguments: object) -> Step:
        return lambda: self._services.stack.push(scene(self._services, *arguments))
