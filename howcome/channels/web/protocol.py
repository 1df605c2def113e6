"""uvicorn's quicker HTTP parser, with the limit that it lacks."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from howcome.channels.web.limits import MOST_HEADER_BYTES


class CappedHeaders(HttpToolsProtocol):
    """httptools keeps headers and trailers of any length in memory, and they come before the token is checked."""

    _since_progress = 0

    def data_received(self, data: bytes | memoryview) -> None:
        for start in range(0, len(data), MOST_HEADER_BYTES // 8):
            if self.transport.is_closing():
                return
            piece = bytes(data[start : start + MOST_HEADER_BYTES // 8])
            self._since_progress += len(piece)
            super().data_received(piece)
            if self._since_progress > MOST_HEADER_BYTES and not self.transport.is_closing():
                self.send_400_response(f"The headers are over the limit of {MOST_HEADER_BYTES:,} bytes. Send fewer.")

    def on_headers_complete(self) -> None:
        self._since_progress = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._since_progress = 0
        super().on_body(body)
