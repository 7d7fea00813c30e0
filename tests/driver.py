"""Plays the real scene stack with pygame events, a frame at a time and with no clock."""

import json

import pygame

from scottfu.bots.registry import make_bot
from scottfu.bots.sight import look
from scottfu.cli.arguments import parse
from scottfu.cli.play import start
from scottfu.net.nowhere import Nowhere

_DRAW_EVERY = 30
_MOVES = {-1: "left", 0: None, 1: "right"}
_BUTTONS = {
    "punch": "lshift",
    "kick": "lctrl",
    "jump": "up",
    "special": "v",
    "use": "e",
    "dodge": "f",
    "super": "q",
}


def level_file(folder, enemies=(), **changes):
    level = {"format": 1, "name": "Test Street", "scenery": "neighborhood", "length": 1400}
    level |= {
        "rules": "classic",
        "start": 300,
        "enemies": [{"kind": kind, "x": x} for kind, x in enemies],
    }
    file = folder / "level.json"
    file.write_text(json.dumps(level | changes), encoding="utf-8")
    return str(file)


def scancode(key):
    return getattr(pygame, f"KSCAN_{key.upper()}")


class Driver:
    def __init__(self, *flags, network=None, newcomer=False):
        """Only a `newcomer` stops at the screen of the first launch."""
        self.app = start(parse(list(flags)), network or Nowhere())
        if self.screen == "Welcome" and not newcomer:
            self.app.title_flow.show()
        # Now, so that no test depends on what those before it happened to import.
        assert self.app.flow
        self.services = self.app.services
        self.sounds = []
        self.pads = []
        play = self.services.audio.play

        def listen(name, **how):
            self.sounds.append(name)
            play(name, **how)

        self.services.audio.play = listen
        # A test plays a few of the effects, and need not wait for the rest.
        self.services.audio.decode_ahead = lambda: None
        self.wait()

    def close(self):
        for pad in self.pads:
            if pad.plugged_in:
                pad.unplug()
        self.app.close()

    @property
    def scene(self):
        return self.app.stack.top

    @property
    def screen(self):
        return type(self.scene).__name__

    @property
    def world(self):
        return self.app.stack.scenes[0].world

    @property
    def labels(self):
        return [button.label for button in self.scene.menu.buttons]

    def post(self, kind, **details):
        pygame.event.post(pygame.event.Event(kind, **details))

    def down(self, key, mod=0):
        self.post(pygame.KEYDOWN, scancode=scancode(key), key=0, mod=mod)

    def up(self, key):
        self.post(pygame.KEYUP, scancode=scancode(key), key=0, mod=0)

    def press(self, *keys):
        for key in keys:
            self.down(key)
            self.up(key)
            self.wait()

    def type(self, text):
        for letter in text:
            self.post(pygame.TEXTINPUT, text=letter)
        self.wait()

    def point(self, place):
        self.post(pygame.MOUSEMOTION, pos=place, rel=(1, 1), buttons=(0, 0, 0))
        self.wait()

    def click(self, place, button=pygame.BUTTON_LEFT):
        self.post(pygame.MOUSEMOTION, pos=place, rel=(1, 1), buttons=(0, 0, 0))
        self.post(pygame.MOUSEBUTTONDOWN, pos=place, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=place, button=button)
        self.wait()

    def choose(self, *labels):
        for label in labels:
            menu = self.scene.menu
            for _ in range((self.labels.index(label) - menu.selected) % len(self.labels)):
                self.press("right" if menu.areas[0].top == menu.areas[-1].top else "down")
            self.press("return")

    def click_button(self, label):
        self.click(self.scene.menu.areas[self.labels.index(label)].center)

    def click_hint(self, text):
        bar = self.app.stack.hint_bar().layout()
        self.click(next(area.center for hint, _, area in bar if hint.text == text))

    def wait(self, ticks=1):
        """A loading screen is waited out, and takes none of the ticks."""
        for _ in range(ticks):
            for stage in (self.app.load_step, self.app.read_input, self.app.tick):
                stage()
                self.app.finish_loading()
            if self.scene.age % _DRAW_EVERY == 1:
                self.app.draw(0.5)

    def wait_for(self, screen, patience=600):
        for _ in range(patience):
            if self.screen == screen:
                return
            self.wait()
        raise AssertionError(f"still on {self.screen}, not {screen}")

    def get_ready(self):
        self.wait(self.scene.intro_outro.ready_ticks - self.scene.age)

    def picture(self):
        self.app.draw(0)
        return self.services.window.canvas.surface.copy()

    def fight(self, bot="expert", until=lambda world: False):
        """A bot plays on arrows, Shift and Ctrl."""
        self.get_ready()
        player, world, held, seen = make_bot(bot, 1), self.world, set(), None
        while not world.outcome and not until(world):
            # In slow motion the world takes a step only on some ticks.
            if seen != world.tick:
                seen, held = world.tick, self._play(player.command(look(world)), held)
            self.wait()
        for key in held:
            self.up(key)

    def _play(self, command, held):
        wanted = {_MOVES[command.move], "down" if command.down else None} - {None}
        wanted |= {"lshift"} if command.holding else set()
        tapped = {_BUTTONS[command.press]} if command.press else set()
        for key in sorted(held - wanted):
            self.up(key)
        for key in sorted((wanted - held) | tapped):
            self.down(key)
        for key in tapped - wanted:
            self.up(key)
        return wanted

    def finish(self):
        """From the end of play, past the results."""
        self.wait_for("Results")
        self.press("return", "return")
