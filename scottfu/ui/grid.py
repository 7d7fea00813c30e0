"""Rows of cells, one of which is selected, worked by keyboard, mouse or pad."""

from scottfu.audio.mixer import Audio
from scottfu.gfx.geometry import IntVec, Rect, index_at
from scottfu.input.actions import Action, Click, Input, Point, Press, asks


class Grid:
    """Lays out the cells and tracks the selection. Whoever owns it draws them."""

    def __init__(self, count: int, columns: int, area: Rect, audio: Audio) -> None:
        """A last row that is not full is centred."""
        rows = -(-count // columns)
        width, height = area.width // columns, area.height // rows
        self.cells: list[Rect] = []
        for index in range(count):
            row, column = divmod(index, columns)
            indent = (columns - min(columns, count - row * columns)) * width // 2
            corner = area.left + indent + column * width, area.top + row * height
            self.cells.append(Rect.at(corner, (width, height)))
        self.selected = 0
        self.selected_for = 0
        """Ticks."""
        self._area, self._audio = area, audio

    def handle(self, event: Input) -> bool:
        """Returns whether the selected cell has been chosen."""
        if isinstance(event, Point | Click):
            under = index_at(self.cells, event.place)
            if under is not None:
                self.select(under)
            return under is not None and isinstance(event, Click)
        if isinstance(event, Press):
            across = (Action.MENU_RIGHT in event) - (Action.MENU_LEFT in event)
            if down := (Action.MENU_DOWN in event) - (Action.MENU_UP in event):
                self.select(self._nearest(self._a_row_away(down)))
            elif across:
                self.select((self.selected + across) % len(self.cells))
        return asks(event, Action.CONFIRM)

    def update(self) -> None:
        self.selected_for += 1

    def select(self, index: int) -> None:
        if index != self.selected:
            self.selected, self.selected_for = index, 0
            self._audio.play("menu_move")

    def _a_row_away(self, down: int) -> IntVec:
        cell, top = self.cells[self.selected], self._area.top
        return cell.left, top + (cell.top - top + down * cell.height) % (
            self.cells[-1].bottom - top
        )

    def _nearest(self, corner: IntVec) -> int:
        row = (index for index, cell in enumerate(self.cells) if cell.top == corner[1])
        return min(row, key=lambda index: abs(self.cells[index].left - corner[0]))
