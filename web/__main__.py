"""The `golf-web` command, which is `python3 -m web` in a checkout."""

import argparse
import contextlib
import sys
import webbrowser
from collections.abc import Sequence
from pathlib import Path
from threading import Thread

if sys.version_info < (3, 11):  # noqa: UP036 - a checkout runs without pip's check
    sys.exit(f"Golf needs Python 3.11 or later, and this is Python {sys.version.split()[0]}.")

try:
    from .build import BuildError, build, build_for_watching
    from .build.server import SiteServer
    from .build.watch import rebuild_on_change, source_times
except SyntaxError as slip:  # The build imports the game, to record its opening.
    print(f"golf-web: {slip.filename}, line {slip.lineno}: {slip.msg}", file=sys.stderr)
    sys.exit(2)


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        if args.command == "serve":
            _serve(args.out, args.port, open_browser=not args.no_open, watch=args.watch)
        elif args.for_watching:
            build_for_watching(args.out)
            print("Rebuilt", flush=True)
        else:
            build(args.out, args.origin, args.address)
            print(f"Built the site in {args.out}")
    except (BuildError, OSError) as error:
        print(f"golf-web: {error}", file=sys.stderr)
        return 2
    return 0


def _serve(folder: Path, port: int, *, open_browser: bool, watch: bool) -> None:
    with SiteServer(folder, port) as server:  # Bound first, so that a busy port fails at once.
        if watch:
            times = source_times(folder)
            build_for_watching(folder)
            Thread(target=rebuild_on_change, args=(folder, times), daemon=True).start()
        else:
            build(folder)
        print(f"Golf is at {server.url} (Ctrl+C stops it)", flush=True)
        if open_browser:
            webbrowser.open(server.url)
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()


def _parser() -> argparse.ArgumentParser:
    output = argparse.ArgumentParser(add_help=False)
    output.add_argument(
        "--out", type=Path, default=Path("dist"), metavar="DIR", help="where to build (dist)"
    )
    parser = argparse.ArgumentParser(prog="golf-web", description="Build or serve Golf's page.")
    commands = parser.add_subparsers(dest="command", required=True)
    write = commands.add_parser("build", parents=[output], help="write the static site")
    write.add_argument(
        "--origin",
        nargs="*",
        action="extend",
        default=[],
        metavar="URL",
        help="where it will be served, for its policy",
    )
    write.add_argument(
        "--address",
        default="",
        metavar="URL",
        help="the site's address, for a picture when a link is pasted in a chat (the first origin)",
    )
    write.add_argument("--for-watching", action="store_true", help=argparse.SUPPRESS)
    serve = commands.add_parser("serve", parents=[output], help="build, serve and open the site")
    serve.add_argument("--port", type=int, default=8000, metavar="N", help="0 picks a free one")
    serve.add_argument("--no-open", action="store_true", help="do not open a browser")
    serve.add_argument("--watch", action="store_true", help="rebuild and reload at every change")
    return parser


if __name__ == "__main__":
    sys.exit(main())
