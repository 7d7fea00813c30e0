"""A bare `SdlWindow` in its own process, which a test drives with one JSON line at a time.

Each line holds video settings to apply, or nothing. The answer says how things then stand.
"""

import json
import sys

import pygame

from scottfu.platform.desktop.window import SdlWindow
from scottfu.storage.settings import VideoSettings

LEFT, RIGHT = (255, 0, 0), (0, 0, 255)


def main():
    window, mouse = SdlWindow(VideoSettings()), None
    for line in sys.stdin:
        if (settings := json.loads(line)) is not None:
            window.apply(VideoSettings(**settings))
        for event in pygame.event.get():
            if event.type == pygame.MOUSEMOTION:
                mouse = event.pos
        window.canvas.fill(LEFT)
        window.canvas.fill(RIGHT, (641, 0, 639, 720))
        window.show()
        facts = ("fullscreen", "vsync", "widths", "frame_rate")
        answer = {fact: getattr(window, fact) for fact in facts}
        print(json.dumps(answer | {"mouse": mouse}), flush=True)


if __name__ == "__main__":
    main()
