import subprocess
import sys
from types import SimpleNamespace

import pytest

from tests.trust.sandbox import Sandbox

SERVER = """
import pathlib, socket, sys
with socket.create_server(("127.0.0.1", 0)) as server:
    print(server.getsockname()[1], flush=True)
    while True:
        with server.accept()[0]:
            pathlib.Path(sys.argv[1]).touch()
"""


@pytest.fixture
def sandbox(tmp_path):
    return Sandbox(tmp_path)


@pytest.fixture
def server(tmp_path, monkeypatch):
    """On loopback; it hangs up on every caller. It is a process, as GDAL holds the GIL while it waits for an answer."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    called = tmp_path / "called"
    with subprocess.Popen([sys.executable, "-S", "-c", SERVER, called], stdout=subprocess.PIPE) as process:
        port = int(process.stdout.readline())
        yield SimpleNamespace(port=port, url=f"http://127.0.0.1:{port}", was_called=called.exists)
        process.terminate()
