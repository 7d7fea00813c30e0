"""Choosing a save slot, and a stage to play again."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from scottfu.content.levels import Stage
from scottfu.scenes.cards import CARD_NOTE, Card, CardRow
from scottfu.scenes.postcards import draw_postcard
from scottfu.scenes.records import table_for
from scottfu.scenes.sitting import Sitting
from scottfu.scenes.stack import Services
from scottfu.sim.world import World
from scottfu.storage.saves import Save
from scottfu.storage.store import Store
from scottfu.ui import styles
from scottfu.ui.menu import Button
from scottfu.ui.text import shortened, write, write_paragraph

_PICTURE_HEIGHT = 200


class SlotSelect(CardRow):
    def __init__(self, services: Services, chosen: Callable[[Store[Save]], None]) -> None:
        cards, slots = [], services.data.saves
        for number, slot in enumerate(slots, 1):
            sitting = Sitting.saved_in(slot)
            draw = (
                partial(_draw_save, sitting.stage, _summary(sitting, slot.value))
                if sitting
                else _draw_empty
            )
            cards.append(Card(Button(f"SLOT {number}", partial(chosen, slot)), draw))
        latest = max(slots, key=lambda slot: slot.value.saved_at)
        super().__init__(services, "SAVED GAMES", cards, slots.index(latest))


class StageSelect(CardRow):
    def __init__(
        self, services: Services, stages: Sequence[Stage], chosen: Callable[[Stage], None]
    ) -> None:
        bests = table_for(services.data, stages[0]).stage_bests
        cards = []
        for stage in stages:
            best = bests.get(stage.rules.tuning.levels[(stage.number or 1) - 1])
            button = Button(f"STAGE {stage.number}", partial(chosen, stage))
            cards.append(Card(button, partial(_draw_stage, stage, best)))
        super().__init__(services, "PLAY A STAGE AGAIN", cards, len(cards) - 1)


def _summary(sitting: Sitting, save: Save) -> list[str]:
    world = World(sitting.stage, 0, sitting.start)
    heroes = " and ".join(hero.kind.looks[0].name for hero in world.heroes)
    lives = "1 life" if world.lives == 1 else f"{world.lives} lives"
    return [
        world.plan.stops[world.progress.stop].name or "From the start",
        f"{heroes}, {sitting.stage.rules.difficulty.title()}",
        f"{world.score.total:,} points, {lives}",
        ("★ Finished   " if save.finished else "") + save.saved_at.partition("T")[0],
    ]


def _draw_save(
    stage: Stage, lines: Sequence[str], canvas: pygame.Surface, card: pygame.Rect, age: float
) -> None:
    y = _draw_picture(canvas, stage, card) + 30
    name = shortened(f"{stage.number}. {stage.level.name.upper()}", styles.FIGURE, card.width - 40)
    write(canvas, name, styles.FIGURE, (card.centerx, y), "center")
    for row, line in enumerate(lines, 1):
        style = styles.BODY if row < len(lines) else CARD_NOTE
        write(
            canvas,
            shortened(line, style, card.width - 50),
            style,
            (card.centerx, y + 4 + 34 * row),
            "center",
        )


def _draw_empty(canvas: pygame.Surface, card: pygame.Rect, age: float) -> None:
    write(canvas, "NEW GAME", styles.HEADING, card.center, "center")


def _draw_stage(
    stage: Stage, best: int | None, canvas: pygame.Surface, card: pygame.Rect, age: float
) -> None:
    name = pygame.Rect(card.left + 12, _draw_picture(canvas, stage, card) + 16, card.width - 30, 0)
    write_paragraph(canvas, stage.level.name, styles.BODY, name, centred=True)
    write(canvas, "BEST", styles.SMALL_LABEL, (name.centerx, card.bottom - 74), "center")
    write(
        canvas,
        f"{best:,}" if best else "–",
        styles.FIGURE,
        (name.centerx, card.bottom - 40),
        "center",
    )


def _draw_picture(canvas: pygame.Surface, stage: Stage, card: pygame.Rect) -> int:
    frame = pygame.Rect(card.left + 26, card.top + 20, card.width - 46, _PICTURE_HEIGHT)
    draw_postcard(canvas, f"stage_{stage.number}", frame)
    return frame.bottom
