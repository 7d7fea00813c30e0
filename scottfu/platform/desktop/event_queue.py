"""Reads pygame's events, including dropped files whose names pygame cannot decode."""

import ctypes
import os

import pygame

from scottfu.platform.desktop import sdl

_GET_EVENT = 2


class _DropEvent(ctypes.Structure):
    """`SDL_DropEvent`, padded to the size of any `SDL_Event`."""

    _fields_ = (
        ("type", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("file", ctypes.c_void_p),
        ("padding", ctypes.c_byte * 48),
    )


def take_events() -> list[pygame.event.Event]:
    # Given a drop that is not UTF-8, pygame raises `SystemError` and loses the frame's events.
    pygame.event.pump()
    library, drop, files = sdl.library(), _DropEvent(), []
    kinds = pygame.DROPFILE, pygame.DROPTEXT
    while library.SDL_PeepEvents(ctypes.byref(drop), 1, _GET_EVENT, *kinds) > 0:
        if drop.type == pygame.DROPFILE:
            files.append(os.fsdecode(ctypes.string_at(drop.file)))
        library.SDL_free(ctypes.c_void_p(drop.file))
    dropped = [pygame.event.Event(pygame.DROPFILE, file=file) for file in files]
    return pygame.event.get(pump=False) + dropped
