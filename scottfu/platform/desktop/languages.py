"""The languages that the player has told his system he reads."""

import os

import pygame


def preferred_languages() -> list[str]:
    """The best first. The variables that gettext heeds come before SDL, which ignores most."""
    listed = os.environ.get("LANGUAGE", "").split(":")
    set_for_messages = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES", "")
    locales = pygame.system.get_pref_locales()
    by_sdl = ("_".join(filter(None, (each["language"], each["country"]))) for each in locales)
    return [each for each in (*listed, set_for_messages, *by_sdl) if each]
