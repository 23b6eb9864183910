"""Fits a figure to the page's column, in which its labels keep their size."""

import warnings
from math import ceil

from matplotlib import rc_params_from_file
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.gridspec import SubplotParams
from matplotlib.ticker import NullLocator

from lessonkit.figures import STYLE_FILE

COLUMN_WIDTH, PANEL_HEIGHT = rc_params_from_file(STYLE_FILE, use_default_template=False)["figure.figsize"]  # inches
WIDEST = 5.0  # up to this width, a figure is legible when it is merely scaled down


def lay_out(figure: Figure) -> None:
    is_too_wide = figure.get_figwidth() > WIDEST
    if is_too_wide:
        _narrow(figure)
    if len(figure.axes) == 1:  # panels may share their ticks
        _drop_unseen_minor_ticks(figure.axes[0].xaxis)
        _drop_unseen_minor_ticks(figure.axes[0].yaxis)
    engine = figure.get_layout_engine()
    has_own_margins = engine is not None or vars(figure.subplotpars) != vars(SubplotParams())
    is_constrained = engine is not None and not engine.adjust_compatible
    if not has_own_margins or (is_too_wide and not is_constrained):
        with warnings.catch_warnings(action="ignore"):  # axes placed by hand stay where they are
            figure.tight_layout(pad=0.4, h_pad=1, w_pad=1)


def _narrow(figure: Figure) -> None:
    width, height = figure.get_size_inches()
    if (count := _panels_in_a_row(figure)) > 1:
        columns = max(1, int(COLUMN_WIDTH * count / width))
        rows = ceil(count / columns)
        _wrap_row(figure, rows, columns)
        figure.set_size_inches(COLUMN_WIDTH, rows * min(height, PANEL_HEIGHT))
    else:  # labels take the same room as before, so a flat figure gives up less of its height
        scaled_height = height * COLUMN_WIDTH / width
        figure.set_size_inches(COLUMN_WIDTH, max(scaled_height, min(height, PANEL_HEIGHT)))


def _panels_in_a_row(figure: Figure) -> int:
    """0 unless the figure is one plain row of panels."""
    places = [axes.get_subplotspec() for axes in figure.axes]
    shapes = {place.get_geometry()[:2] if place and len(place.colspan) == 1 else None for place in places}
    is_nested = figure.subfigs or any(place != place.get_topmost_subplotspec() for place in places if place)
    match list(shapes):
        case [(1, count)] if not is_nested:
            return int(count)
    return 0


def _wrap_row(figure: Figure, rows: int, columns: int) -> None:
    grid = figure.add_gridspec(rows, columns)
    for axes in figure.axes:
        if place := axes.get_subplotspec():
            axes.set_subplotspec(grid[place.num1])
        if len(axes.get_shared_y_axes().get_siblings(axes)) > 1:  # it no longer stands beside the labelled one
            axes.tick_params(labelleft=True)


def _drop_unseen_minor_ticks(axis: Axis) -> None:
    """The style gives them no mark, yet on a log axis they take half of the time."""
    settings = axis.get_tick_params(which="minor")
    labels = axis.get_minor_formatter().format_ticks(list(axis.get_minorticklocs()))
    if not (settings.get("gridOn") or settings.get("length") or any(labels)):
        axis.set_minor_locator(NullLocator())
