"""The interface's palette."""

Color = tuple[int, int, int]

INK = (27, 16, 36)
NIGHT = (37, 26, 64)
PLUM = (67, 48, 94)
MAUVE = (104, 80, 146)
LILAC = (190, 174, 222)
WHITE = (255, 255, 255)
PAPER = (255, 250, 240)
CREAM = (255, 246, 176)
GOLD = (255, 208, 78)
ORANGE = (255, 138, 48)
RED = (238, 53, 64)
PINK = (255, 79, 122)
CYAN = (95, 230, 255)
GREEN = (157, 255, 90)
