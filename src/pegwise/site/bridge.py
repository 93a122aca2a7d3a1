"""All that the worker's script calls. Only Pyodide can import this."""

import sys

from pyodide.ffi import JsBuffer, to_js

from pegwise.site.extensions import ExtensionFinder

sys.meta_path.append(ExtensionFinder())


class Bridge:
    def __init__(self, folder: str, gigabytes: float) -> None:
        # This imports NumPy, and so comes after the finder.
        from pegwise.site.backend import Backend

        self.backend = Backend(folder, gigabytes)

    def answer(self, method: str, address: str, body: JsBuffer) -> object:
        """Bytes are copied both ways, so that neither language holds on to the other's."""
        return to_js(self.backend.answer(method, address, body.to_bytes()))
