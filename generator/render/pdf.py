"""Pages to a PDF file."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Sequence

from generator.frame import Frame, Page
from generator.geometry import PT, Rect
from generator.render.navigation import Navigation
from generator.render.operators import number, numbers, text_string
from generator.render.painter import Painter
from generator.render.resources import Content, FileResources, Resources, pack

_DUPLEX = {"long-edge": "/Duplex/DuplexFlipLongEdge", "short-edge": "/Duplex/DuplexFlipShortEdge"}


class Renderer:
    """One for a build. A page is painted and compressed once, however many files it is in."""

    def __init__(self) -> None:
        self._resources = Resources()
        self._painter = Painter(self._resources)
        self._contents: dict[Frame, Content] = {}

    def pdf(
        self,
        pages: Sequence[Page],
        title: str,
        *,
        language: str = "en",
        duplex: str | None = None,
        tick: Callable[[], None] | None = None,
    ) -> bytes:
        """`tick` is called after each page. Raises InputError for a picture that is damaged."""
        from generator.render.document import Document

        contents = self._paint(pages, tick)
        document = Document()
        resources = FileResources(self._resources, document)
        tree = document.reserve()
        references = [document.reserve() for _ in pages]
        navigation = Navigation(document, pages, references)
        streams = {content: document.stream(content.data) for content in dict.fromkeys(contents)}
        for page, content, reference in zip(pages, contents, references, strict=True):
            document.define(
                reference,
                f"<</Type/Page/Parent {tree}{_boxes(page)}/Contents {streams[content]}"
                f"/Resources {resources.dictionary(content.names)}"
                f"{navigation.annotations(reference)}>>",
            )
        document.define(tree, f"<</Type/Pages/Count {len(pages)}/Kids[{' '.join(references)}]>>")
        catalog = (
            f"<</Type/Catalog/Pages {tree}/Lang{text_string(language)}{navigation.outline()}"
            "/ViewerPreferences<</PrintScaling/None/DisplayDocTitle true"
            f"{_DUPLEX.get(duplex or '', '')}>>>>"
        )
        info = f"<</Title{text_string(title)}/Creator(Punchboard)/Producer(Punchboard)>>"
        identity = f"{info}{[zlib.crc32(content.data) for content in streams]}"
        return document.finish(catalog, info, identity.encode("ascii"))

    def _paint(self, pages: Sequence[Page], tick: Callable[[], None] | None) -> list[Content]:
        frames = dict.fromkeys(page.frame for page in pages)
        self._painter.find_shared(frame for frame in frames if frame not in self._contents)
        for page in pages:
            frame = page.frame
            if frame not in self._contents:
                scale = number(1 / PT, 7)
                to_millimetres = f"{scale} 0 0 -{scale} 0 {number(frame.height / PT, 4)} cm\n"
                self._contents[frame] = pack(to_millimetres + self._painter.operators(frame))
            if tick:
                tick()
        return [self._contents[page.frame] for page in pages]


def _boxes(page: Page) -> str:
    paper = Rect(0, 0, *page.frame.size)
    entries = ""
    for name, box in (("MediaBox", paper), ("TrimBox", page.trim), ("BleedBox", page.bleed)):
        if box:
            top = paper.height - box.y
            corners = (box.x, top - box.height, box.x + box.width, top)
            entries += f"/{name}[{numbers((each / PT for each in corners), 4)}]"
    return entries
