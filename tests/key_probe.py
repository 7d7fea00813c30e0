"""A bare window that prints the name and the label of each key pressed, with what it doubles as."""

import json

import pygame

from scottfu.platform.desktop.keyboard import Keyboard
from scottfu.platform.desktop.keys import key_label
from scottfu.platform.desktop.window import Window
from scottfu.storage.settings import VideoSettings


def main():
    window, keyboard = Window(VideoSettings(window_width=800)), Keyboard()
    while (event := pygame.event.wait()).type != pygame.QUIT:
        for stroke in keyboard.read(event):
            if stroke.down:
                print(json.dumps([stroke.name, key_label(stroke.name), stroke.doubles_as]))
    window.close()


if __name__ == "__main__":
    main()
