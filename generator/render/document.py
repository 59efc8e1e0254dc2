"""A PDF file as numbered objects, on ReportLab's object classes. Nothing else imports them."""

from __future__ import annotations

from typing import Any

from reportlab.pdfbase import pdfdoc


class _Written(pdfdoc.PDFObject):
    """An object that is already in PDF syntax."""

    def __init__(self, source: str = "null"):
        self.source = source

    def format(self, document: Any) -> bytes:
        return self.source.encode("ascii")


class Document:
    """Each method that adds an object returns the reference to it, such as `7 0 R`."""

    def __init__(self) -> None:
        self._file: Any = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 7))
        self._reserved: dict[str, _Written] = {}

    def add(self, source: str) -> str:
        return self._register(_Written(source))

    def reserve(self) -> str:
        """A reference for an object that `define` will give later."""
        written = _Written()
        reference = self._register(written)
        self._reserved[reference] = written
        return reference

    def define(self, reference: str, source: str) -> None:
        self._reserved.pop(reference).source = source

    def stream(self, data: bytes, **entries: object) -> str:
        """`data` is already compressed: by zlib, unless `Filter` says otherwise."""
        dictionary = pdfdoc.PDFDictionary({"Filter": "/FlateDecode", **entries})
        return self._register(pdfdoc.PDFStream(dictionary, data))

    def finish(self, catalog: str, info: str, identity: bytes) -> bytes:
        """The whole file. Its ID comes from `identity`, and never from the clock."""
        self._file.Catalog, self._file.info = _Written(catalog), _Written(info)
        self._file.updateSignature(identity)
        return bytes(self._file.format())

    def _register(self, item: pdfdoc.PDFObject) -> str:
        return str(self._file.Reference(item).format(self._file).decode("ascii"))
