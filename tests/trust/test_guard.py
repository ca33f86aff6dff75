import socket

CALLER = """
import socket, sys
address = "127.0.0.1", int(sys.argv[1])
attempts = (
    lambda: socket.create_connection(address),
    lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"", address),
    lambda: socket.getaddrinfo("localhost", address[1]),
)
for attempt in attempts:
    try:
        attempt()
    except PermissionError:
        print("stopped")
socket.create_server(("127.0.0.1", 0)).close()
open("note.txt", "w").close()
"""
PARENT = "import subprocess, sys; subprocess.run([sys.executable, '-c', *sys.argv[1:]], check=True)"


def test_the_guard_stops_and_logs_what_a_child_process_tries(sandbox, server):
    assert sandbox.python("-c", PARENT, CALLER, server.port).split() == ["stopped"] * 3
    assert sandbox.logged("network") == {"send 127.0.0.1", "look up localhost"}
    assert sandbox.logged("listen") == {"127.0.0.1"}
    assert str(sandbox.work / "note.txt") in sandbox.logged("write")
    assert len(sandbox.logged("program")) == 1
    assert not server.was_called()


def test_the_server_notices_a_caller(server):
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        assert connection.recv(1) == b""
    assert server.was_called()
