"""The layouts for one hand. The right hand's is the left's in a mirror.

On a keyboard the fingers rest on the home row and the thumb punches. There is no W, Ctrl or Shift,
so a browser and Sticky Keys have nothing to object to. On a pad the thumb need never leave its
stick, which cannot point two ways at once: so a finger jumps.
"""

from scottfu.input.actions import Action, Device
from scottfu.storage.settings import Hand

_Table = dict[Action, tuple[str, ...]]

IN_PLAY: dict[Hand, dict[Device, _Table]] = {
    "left": {
        Device.KEYBOARD: {
            Action.LEFT: ("s", "left"),
            Action.RIGHT: ("f", "right"),
            Action.JUMP: ("e", "up"),
            Action.CROUCH: ("d", "down"),
            Action.PUNCH: ("space",),
            Action.KICK: ("a",),
            Action.USE: ("g",),
            Action.SPECIAL: ("r",),
            Action.DODGE: ("v",),
            Action.SUPER: ("t",),
            Action.PAUSE: ("q",),
            Action.RESTART: ("b",),
            Action.REWIND: ("z",),
            Action.REPLAY: ("c",),
        },
        Device.PAD: {
            Action.LEFT: ("stick_left",),
            Action.RIGHT: ("stick_right",),
            Action.JUMP: ("left_trigger",),
            Action.CROUCH: ("stick_down",),
            Action.PUNCH: ("left_shoulder",),
            Action.KICK: ("left_stick", "stick_up"),
            Action.USE: (),
            Action.SPECIAL: ("dpad_left",),
            Action.DODGE: ("dpad_right",),
            Action.SUPER: ("dpad_up",),
            Action.PAUSE: ("back",),
            Action.RESTART: (),
            Action.REWIND: ("dpad_down",),
            Action.REPLAY: (),
        },
    },
    "right": {
        Device.KEYBOARD: {
            Action.LEFT: ("j", "left"),
            Action.RIGHT: ("l", "right"),
            Action.JUMP: ("i", "up"),
            Action.CROUCH: ("k", "down"),
            Action.PUNCH: ("space",),
            Action.KICK: ("semicolon",),
            Action.USE: ("h",),
            Action.SPECIAL: ("u",),
            Action.DODGE: ("m",),
            Action.SUPER: ("y",),
            Action.PAUSE: ("p",),
            Action.RESTART: ("n",),
            Action.REWIND: ("o",),
            Action.REPLAY: ("backspace",),
        },
        Device.PAD: {
            Action.LEFT: ("right_stick_left", "dpad_left"),
            Action.RIGHT: ("right_stick_right", "dpad_right"),
            Action.JUMP: ("right_trigger",),
            Action.CROUCH: ("right_stick_down", "dpad_down"),
            Action.PUNCH: ("right_shoulder",),
            Action.KICK: ("right_stick", "right_stick_up"),
            Action.USE: (),
            Action.SPECIAL: ("east",),
            Action.DODGE: ("west",),
            Action.SUPER: ("north",),
            Action.PAUSE: (),
            Action.RESTART: (),
            Action.REWIND: ("south",),
            Action.REPLAY: (),
        },
    },
}

IN_MENUS: dict[Hand, dict[Device, _Table]] = {
    "left": {
        Device.KEYBOARD: {
            Action.MENU_UP: ("e",),
            Action.MENU_DOWN: ("d",),
            Action.MENU_LEFT: ("s",),
            Action.MENU_RIGHT: ("f",),
            Action.CONFIRM: ("space",),
            Action.BACK: ("a",),
            Action.ERASE: ("x",),
            Action.SKIP_BACK: ("r",),
            Action.SKIP_ON: ("g",),
        },
        Device.PAD: {
            Action.MENU_UP: ("stick_up",),
            Action.MENU_DOWN: ("stick_down",),
            Action.MENU_LEFT: ("stick_left", "dpad_left"),
            Action.MENU_RIGHT: ("stick_right", "dpad_right"),
            Action.CONFIRM: ("left_shoulder",),
            Action.BACK: ("left_trigger",),
            Action.ERASE: ("back",),
            Action.SKIP_BACK: ("dpad_left",),
            Action.SKIP_ON: ("dpad_right",),
            Action.TAKE_OVER: ("left_stick",),
        },
    },
    "right": {
        Device.KEYBOARD: {
            Action.MENU_UP: ("i",),
            Action.MENU_DOWN: ("k",),
            Action.MENU_LEFT: ("j",),
            Action.MENU_RIGHT: ("l",),
            Action.CONFIRM: ("space",),
            Action.BACK: ("semicolon",),
            Action.TAKE_OVER: ("y",),
        },
        Device.PAD: {
            Action.MENU_UP: ("right_stick_up",),
            Action.MENU_DOWN: ("right_stick_down",),
            Action.MENU_LEFT: ("right_stick_left",),
            Action.MENU_RIGHT: ("right_stick_right",),
            Action.CONFIRM: ("south", "right_shoulder"),
            Action.BACK: ("east", "right_trigger"),
            Action.ERASE: ("west",),
            Action.SKIP_BACK: ("west",),
            Action.SKIP_ON: ("right_stick",),
        },
    },
}
"""These come before the usual menu controls, which all work unless they are named here."""
