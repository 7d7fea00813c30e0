"""What the editor's status bar says of whatever the mouse is over."""

from scottfu.data.level_format import Fight
from scottfu.editor.model.pasting import Paste
from scottfu.editor.model.places import START, at, is_member
from scottfu.editor.model.titles import title_at, title_of
from scottfu.editor.ui.minimap import MAP
from scottfu.editor.ui.plot import GRAPH
from scottfu.editor.ui.scrollbar import is_on_scrollbar
from scottfu.editor.ui.workspace import Workspace
from scottfu.language import N_, _, shown

_ADDING = {
    "waves": N_("Click to add another wave."),
    "enemies": N_("Click to add an enemy to this wave."),
    "kinds": N_("Click to add minions, who keep coming while this wave lasts."),
    "holds": N_("Click to add an enemy who comes out of here."),
}


def advice(workspace: Workspace) -> str:
    bench, spot, pointer = workspace.bench, workspace.spot, workspace.pointer
    if workspace.form.chooser:
        return N_("Click one, or anywhere else to leave it as it is.")
    if workspace.aim:
        return N_("Anything with a blue frame will do. You can scroll and zoom to find it.")
    if bench.dragging:
        return N_("A thing is in the box when its middle is.") if bench.box else ""
    if MAP.contains(pointer):
        return N_("This is the whole level. Click or drag to go there.")
    if workspace.test_play.plot_is_open and GRAPH.contains(pointer):
        return workspace.plot.advice_at(bench.layout, pointer[0])
    if is_on_scrollbar(workspace.view, bench.layout, pointer):
        return N_("Drag this to climb. Up and Down do too.")
    if isinstance(bench.in_hand, Paste):
        return N_("Click to paste. Right-click or Esc to stop.")
    if spot and bench.handle_at(*spot):
        return N_("Drag this left or right.")
    under = bench.under(*spot) if spot else None
    if under and bench.layout.is_slot(under):
        return f"{shown(_ADDING[str(under[-2])])} {_('Pick an enemy below first to choose who.')}"
    if under == START:
        return N_("The hero starts here. Drag to move him.")
    if under:
        title, thing = title_at(bench.level, under, bench.rules), at(bench.level, under)
        if isinstance(thing, Fight):
            return N_(
                "The hero is shut in here until every wave is beaten. Drag this bar to move it."
            )
        if is_member(under):
            return _(
                "{name}: click to change, Shift-click to select several, right-click to delete.",
                name=title,
            )
        return _(
            "{name}: drag to move, Shift-click to select several, right-click to delete.",
            name=title,
        )
    if bench.in_hand:
        title = title_of(bench.in_hand.thing, bench.rules)
        return _("Click to put down: {name}. Right-click or Esc to stop.", name=title)
    return N_("Drag a box to select. The wheel zooms. The map, or Shift and the wheel, scrolls.")
