"""Python loads this in every process that has its folder on PYTHONPATH. It logs what reaches out, and stops it first.

Every connection is stopped, even to loopback, so that the guard can be tested on a server of the tests' own.
"""

import ipaddress
import json
import os
import sys

LOOK_UPS = "socket.getaddrinfo", "socket.gethostbyname"
REVERSE_LOOK_UPS = "socket.gethostbyaddr", "socket.getnameinfo"
LOG = os.open(os.environ["GUARD_LOG"], os.O_WRONLY | os.O_APPEND | os.O_CREAT)


def record(kind, what):
    os.write(LOG, f"{json.dumps([kind, str(what)])}\n".encode())


def stop(kind, what):
    record(kind, what)
    raise PermissionError(f"stopped by the guard: {kind} {what}")


def number(host):
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def watch(event, args):
    if event in ("socket.connect", "socket.sendto", "socket.sendmsg") and isinstance(args[1], tuple):
        stop("network", f"send {args[1][0]}")
    elif event in REVERSE_LOOK_UPS or (event in LOOK_UPS and args[0] and not number(args[0])):
        stop("network", f"look up {args[0]}")
    elif event == "socket.bind" and isinstance(args[1], tuple):
        address = number(args[1][0])
        (record if address and address.is_loopback else stop)("listen", args[1][0])
    elif event in ("subprocess.Popen", "os.system", "os.exec", "os.posix_spawn"):
        record("program", os.fsdecode(args[0] or args[1]))
    elif event == "open" and args[2] & (os.O_WRONLY | os.O_RDWR) and not isinstance(args[0], int):
        record("write", os.path.abspath(os.fsdecode(args[0])))


record("process", " ".join(sys.orig_argv[1:]))
sys.addaudithook(watch)
