"""Who is playing and who is held, for the pictures and captions that show them."""

from dataclasses import dataclass

import pygame

from scottfu.content.bookmarks import Bookmark
from scottfu.content.rules import Rules
from scottfu.ui.library import Library

_CLASSIC_CAPTIVE = "malgosia"


@dataclass(frozen=True)
class Company:
    hero: str
    captive: str

    @classmethod
    def of(cls, rules: Rules, mark: Bookmark) -> "Company":
        hero = mark.party[0].hero
        hero = hero if hero in rules.tuning.heroes else rules.tuning.heroes[0]
        captive = (
            mark.captive if mark.captive in rules.tuning.captives else rules.captive_of([hero])
        )
        return cls(hero, captive or _CLASSIC_CAPTIVE)

    def tell(self, caption: str) -> str:
        return caption.format(hero=self.hero.title(), captive=self.captive.title())

    def picture(self, library: Library, name: str) -> pygame.Surface:
        return library.picture(name, (f"captive_{self.captive}", f"hero_{self.hero}"))
