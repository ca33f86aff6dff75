import socketserver
import threading

import pytest

from tests.trust.sandbox import Sandbox


@pytest.fixture
def sandbox(tmp_path):
    return Sandbox(tmp_path)


@pytest.fixture
def server(monkeypatch):
    """On loopback. It hangs up on every caller, and counts them in `callers`."""

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            self.server.callers.append(self.client_address)

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with socketserver.TCPServer(("127.0.0.1", 0), Handler) as listening:
        listening.callers, listening.port = [], listening.server_address[1]
        listening.url = f"http://127.0.0.1:{listening.port}"
        threading.Thread(target=listening.serve_forever, args=[0.01], daemon=True).start()
        yield listening
        listening.shutdown()
