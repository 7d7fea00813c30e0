"""Drops as SDL itself delivers them."""

import ctypes
import struct
import sys

import pygame
import pytest

from scottfu.input.devices import KeyDown
from scottfu.platform.desktop import sdl


def drop(kind, name):
    copy = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_char_p)(("SDL_strdup", sdl.library()))
    sdl.library().SDL_PushEvent(struct.pack("IIP", kind, 0, copy(name)).ljust(56, b"\0"))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such a name")
def test_a_dropped_name_that_is_not_utf_8_arrives_and_costs_no_other_event(game):
    game.down("left")
    drop(pygame.DROPFILE, b"caf\xe9.json")
    drop(pygame.DROPTEXT, b"\xff")
    drop(pygame.DROPFILE, "łąka.json".encode())
    key, *files = game.services.controls.poll()
    assert isinstance(key, KeyDown)
    assert [str(each.file) for each in files] == ["caf\udce9.json", "łąka.json"]
