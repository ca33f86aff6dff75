"""Label a few trees in the browser, train a detector on them, and count again."""

import argparse
from contextlib import suppress
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", type=Path, metavar="OUT", help="the folder that `uavmap run` wrote, such as out/flight")
    parser.add_argument(
        "--minutes", type=float, default=3, metavar="M", help="the most that each training takes (default: 3)"
    )
    parser.add_argument("--no-copies", action="store_true", help="do not copy labels into the other frames")
    parser.add_argument(
        "--port", type=int, metavar="N", help="the page's port on 127.0.0.1 (default: one that OUT's path decides)"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")
    parser.add_argument(
        "--export", type=Path, metavar="FOLDER", help="write the labels there as a YOLO and COCO set, and open no page"
    )


def execute(args: argparse.Namespace) -> None:
    (_export if args.export else _serve)(args)


def _export(args: argparse.Namespace) -> None:
    from uavmap.teaching.export import export_labels
    from uavmap.teaching.syllabus import Syllabus, count_marks

    syllabus = Syllabus.read(args.out)
    dataset = export_labels(args.out, syllabus, args.export, not args.no_copies)
    marks, copies = count_marks(dataset.training + dataset.held_out)
    print(
        f"Wrote {marks} marks on {len(syllabus.crops)} trees, and {copies} copies in other frames.\n"
        f"YOLO: {args.export / 'data.yaml'}\nCOCO: {args.export / 'annotations'}"
    )
    if syllabus.unplaced:
        print(f"Left out: {syllabus.unplaced} labelled trees that this run does not have.")


def _serve(args: argparse.Namespace) -> None:
    import threading
    import time
    import webbrowser

    from uavmap.pipeline.progress import Progress
    from uavmap.teaching.job import Options
    from uavmap.teaching.server import serve
    from uavmap.teaching.session import open_session

    options = Options(args.minutes, not args.no_copies)
    with open_session(args.out, options, Progress()) as session, serve(session, args.port) as address:
        print(f"Label at {address}\nEvery change is saved in {args.out / 'teach'}. Ctrl-C stops.", flush=True)
        if not args.no_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            while True:
                time.sleep(3600)
