"""The page and its API, for this machine's browser alone."""

import io
import shutil
import socket
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from flask import Flask, Response, abort, request, send_file, send_from_directory
from PIL import Image
from pydantic import ValidationError
from werkzeug.exceptions import HTTPException
from werkzeug.serving import WSGIRequestHandler, make_server

from uavmap.errors import InputError
from uavmap.outputs.photos.drawing import PHOTOS
from uavmap.teaching.history import own_model
from uavmap.teaching.labels import Record
from uavmap.teaching.session import Change, Session

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(8600, 8900)
THUMBNAIL_PX = 128
LARGEST_REQUEST_BYTES = 20_000_000
OWN_FILES_ONLY = "default-src 'self'; img-src 'self' blob:; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"


class Changes(Record):
    tab: str
    changes: list[Change]


class Wish(Record):
    tree: str = ""


def create_app(session: Session) -> Flask:
    app = Flask(__name__, static_folder="page")
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_REQUEST_BYTES
    app.before_request(_refuse_strangers)
    app.after_request(_confine)
    for kind in (InputError, OSError, ValidationError, HTTPException):
        app.register_error_handler(kind, _explain)

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/api/state")
    def state() -> dict:
        return session.state()

    @app.post("/api/crops")
    def offer() -> dict:
        return {"id": session.offer(Wish.model_validate(request.json).tree)}

    @app.get("/api/crops/<key>")
    def crop(key: str) -> dict:
        return session.crop(key)

    @app.get("/api/crops/<key>/photo")
    def photo(key: str) -> Response:
        image, file = Image.fromarray(session.photo(key).rgb), io.BytesIO()
        if "small" in request.args:
            image.thumbnail((THUMBNAIL_PX, THUMBNAIL_PX))
        image.save(file, "JPEG", quality=97, subsampling=0)
        return Response(file.getvalue(), mimetype="image/jpeg")

    @app.post("/api/changes")
    def change() -> dict:
        sent = Changes.model_validate(request.json)
        return {"saved": session.apply(sent.tab, sent.changes)}

    @app.post("/api/training")
    def train() -> dict:
        session.train()
        return {}

    @app.delete("/api/training")
    def cancel() -> dict:
        if session.job:
            session.job.cancel()
        return {}

    @app.get("/api/export")
    def export() -> Response:
        with TemporaryDirectory(prefix="uavmap-") as scratch:
            session.export(folder := Path(scratch, "labels"))
            archive = Path(shutil.make_archive(str(folder), "zip", folder))
            return Response(archive.read_bytes(), mimetype="application/zip")

    @app.get("/model")
    def model() -> Response:
        return send_file(own_model(session.run) or abort(404), as_attachment=True)

    @app.get("/map.html")
    def map_page() -> Response:
        response = send_file(session.out / "map.html")
        response.headers["Content-Security-Policy"] = "frame-ancestors 'none'"  # its scripts are inline
        return response

    @app.get(f"/{PHOTOS}/<path:name>")
    def map_photo(name: str) -> Response:
        return send_from_directory(session.out / PHOTOS, name)

    return app


def _refuse_strangers() -> None:
    """Another site's page can reach loopback too: by a form, an image, or its own name pointed at this address."""
    host, site = request.headers.get("Host"), request.headers.get("Sec-Fetch-Site", "none")
    if host not in [f"{name}:{request.environ['SERVER_PORT']}" for name in (LOOPBACK, "localhost")]:
        abort(403, "This page answers only under the address that `uavmap teach` printed.")
    is_link = request.path == "/" and request.headers.get("Sec-Fetch-Dest") == "document"
    if request.headers.get("Origin", f"http://{host}") != f"http://{host}" or not (
        site in ("none", "same-origin") or is_link
    ):
        abort(403, "Requests from other sites are refused.")


def _confine(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", OWN_FILES_ONLY)
    response.headers.update({"X-Content-Type-Options": "nosniff", "Cache-Control": "no-store"})
    if request.path.endswith(".js") and response.status_code == 200:
        response.mimetype = "text/javascript"  # Windows' registry may call it plain text
    return response


def _explain(error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return Response(error.description, error.code, mimetype="text/plain")
    if isinstance(error, ValidationError):
        return Response(f"The change is not valid: {error.errors()[0]['msg']}.", 400, mimetype="text/plain")
    if isinstance(error, OSError):
        return Response(str(error).removeprefix(f"[Errno {error.errno}] "), 500, mimetype="text/plain")
    return Response(str(error), 409, mimetype="text/plain")


class _Quiet(WSGIRequestHandler):
    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        pass


@contextmanager
def serve(session: Session, port: int | None = None) -> Iterator[str]:
    """Yields the page's address. A folder has a port of its own, so that an open tab finds a restarted server."""
    usual = USUAL_PORTS[zlib.crc32(bytes(session.out.resolve())) % len(USUAL_PORTS)]
    try:
        listener = socket.create_server((LOOPBACK, usual if port is None else port))
    except (OSError, OverflowError) as error:
        if port is not None:
            raise InputError(f"--port {port} cannot be used: {error}. Give another, or leave it out.") from error
        listener = socket.create_server((LOOPBACK, 0))
    with listener:
        port = listener.getsockname()[1]
        server = make_server(LOOPBACK, port, create_app(session), True, request_handler=_Quiet, fd=listener.fileno())
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{port}/"
        finally:
            server.shutdown()
