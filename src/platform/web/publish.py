"""Writes files into a folder as the site: publish.py FOLDER FILE...

Names gain a hash of the contents, so a browser's cache can never mix two versions. The page ends
with a list of all that it needs, which the service worker reads.
"""

import hashlib
import json
import re
import sys
from pathlib import Path

PAGE = "index.html"
WORKER = "carom-worker.js"
# Browsers and people know these by name. The words in each tell it from someone else's file.
PLAIN_NAMES = {
    PAGE: b'<canvas id="picture"',
    WORKER: b"Carom",
    "carom.webmanifest": b"Carom",
    "licenses.txt": b"Carom embeds",
}
TEXT = (".html", ".css", ".js", ".webmanifest")
# A file's name in quotes, such as './main.js'.
MENTION = re.compile(rb"""(["'](?:\./)?)([\w.-]+)(?=["'])""")
LIST_START = b'<script id="files" type="application/json">'

Files = dict[str, bytes]


def digest(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()


def hashed_name(name: str, files: Files) -> str:
    """The hash also covers the files that this one leads to, since it will hold their names."""
    reached = [name]
    for each in reached:
        mentions = MENTION.findall(files[each]) if each.endswith(TEXT) else []
        others = {other.decode() for _, other in mentions} & files.keys() - PLAIN_NAMES.keys()
        reached += sorted(others - set(reached))
    stem, ending = name.rsplit(".", 1)
    return f"{stem}.{digest(b''.join(files[each] for each in reached))[:10]}.{ending}"


def make_site(files: Files) -> Files:
    names = {name: name if name in PLAIN_NAMES else hashed_name(name, files) for name in files}

    def rename(mention: re.Match[bytes]) -> bytes:
        name = mention[2].decode()
        return mention[1] + names.get(name, name).encode()

    site = {names[name]: MENTION.sub(rename, contents) if name.endswith(TEXT) else contents
            for name, contents in files.items()}
    page = site.pop(PAGE)
    listing = {name: digest(contents) for name, contents in site.items() if name != WORKER}
    # Last, so that it never names a file that is still to be written.
    site[PAGE] = page.replace(LIST_START, LIST_START + json.dumps(listing, sort_keys=True).encode())
    return site


def listed_in(page: Path) -> dict[str, str]:
    try:
        return dict(json.loads(page.read_bytes().split(LIST_START)[1].split(b"</script>")[0]))
    except (FileNotFoundError, IndexError, ValueError):
        return {}


def write_site(site: Files, folder: Path) -> None:
    for name, words in PLAIN_NAMES.items():
        if (path := folder / name).exists() and words not in path.read_bytes():
            sys.exit(f"run: {path} is not Carom's. Move it, or choose another folder.")
    older = listed_in(folder / PAGE)
    folder.mkdir(parents=True, exist_ok=True)
    for name, contents in site.items():
        partial = folder / ".carom-partial"
        partial.write_bytes(contents)
        partial.replace(folder / name)
    # Only what the older page listed, and only if nobody has changed it since.
    for path in list(folder.iterdir()):
        if path.name in older.keys() - site and digest(path.read_bytes()) == older[path.name]:
            path.unlink()


def main(folder: str, *paths: str) -> None:
    files = {Path(path).name: Path(path).read_bytes() for path in paths}
    write_site(make_site(files), Path(folder))


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except OSError as error:
        sys.exit(f"run: {error.filename}: {error.strerror}")
