"""Widgets that cost as little as they can when sizes change."""

from collections.abc import Mapping

from textual.geometry import NULL_OFFSET, NULL_REGION, NULL_SPACING, Region, Size
from textual.layout import Layout, WidgetPlacement
from textual.reactive import Reactive
from textual.widget import Widget


class LaidOutOnce(Widget):
    """When a widget has changed size, Textual lays its screen out again. Only a scrolling view needs it."""

    virtual_size = Reactive(Size(0, 0), repaint=False)

    def expect_size(self, size: Size) -> None:
        """A `Placed` parent says this before the frame that has the new size. It includes the border."""


class Placed(LaidOutOnce):
    """Its children are where `place` puts them. That is quicker than working it out from styles."""

    BLANK = True
    DEFAULT_CSS = "Placed { height: 1fr; }"

    def __init__(self, *children: LaidOutOnce, id: str | None = None) -> None:
        super().__init__(*children, id=id)
        self._places = _Places(dict.fromkeys(children, NULL_REGION))

    @property
    def layout(self) -> Layout:
        return self._places

    def place(self, regions: Mapping[LaidOutOnce, Region]) -> None:
        """A child that is given no room is hidden."""
        before = self._places.regions
        after = self._places.regions = {child: regions.get(child) or NULL_REGION for child in before}
        for child, region in after.items():
            if child.display != bool(region):
                child.display = bool(region)
            if region.size != before[child].size:
                child.expect_size(region.size)
        if moved := [region for child, region in after.items() if region != before[child]]:
            # Textual does not notice a move if anything has asked for a size since.
            self.refresh(*moved)
            # Textual forgets where it had put a widget's children only if one of them asks.
            next(iter(after)).refresh(layout=True, repaint=False)


class _Places(Layout):
    def __init__(self, regions: dict[LaidOutOnce, Region]) -> None:
        self.regions = regions

    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> list[WidgetPlacement]:
        shown = ((child, region) for child, region in self.regions.items() if child in children)
        return [WidgetPlacement(region, NULL_OFFSET, NULL_SPACING, child) for child, region in shown]
