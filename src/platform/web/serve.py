"""Serves a folder on this computer: serve.py FOLDER PORT.

A browser keeps separate storage for each port, so the port stays the same whenever it can.
"""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

HOST = "127.0.0.1"


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # so that each visit shows the latest build
        super().end_headers()


def listen(folder: str, port: int) -> ThreadingHTTPServer:
    handler = partial(Handler, directory=folder)
    try:
        return ThreadingHTTPServer((HOST, port), handler)
    except OSError as error:
        print(f"run: warning: cannot use port {port} ({error.strerror}), so this uses another. "
              f"What you saved on port {port} is safe, but will not show here.", file=sys.stderr)
        return ThreadingHTTPServer((HOST, 0), handler)


def main(folder: str, port: str) -> None:
    if not (port.isdecimal() and int(port) < 65536):
        sys.exit(f"run: CAROM_PORT is '{port}'; expected a number up to 65535")
    with listen(folder, int(port)) as server:
        print(f"Serving Carom at http://{HOST}:{server.server_port}/ (Ctrl+C stops it)")
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            pass


if __name__ == "__main__":
    main(*sys.argv[1:])
