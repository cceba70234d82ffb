"""Builds the wheel, installs it outside the checkout, plays a game with what it ships, and serves a phone.

python tests/installed.py            the wheel, with this environment's libraries
python tests/installed.py COMMAND    a `tracker` that was installed some other way
"""

import json
import os
import re
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode, urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

CHECKOUT = Path(__file__).resolve().parents[1]
SHIPPED = {"tracker": "tracker", "scenarios": "tracker/_scenarios"}


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8", **options).stdout


def build(folder):
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder, cwd=CHECKOUT)
    [wheel] = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
    wanted = {
        f"{target}/{file.relative_to(CHECKOUT / source).as_posix()}"
        for source, target in SHIPPED.items()
        for file in (CHECKOUT / source).rglob("*.*")
        if file.is_file() and file.suffix != ".pyc" and not file.name.startswith(".")
    }
    assert wanted <= names, f"the wheel lacks {sorted(wanted - names)}"
    return wheel


def install(wheel, folder):
    """The libraries are borrowed, which needs no network. The checkout's editable install is not."""
    venv.create(folder)
    paths = sysconfig.get_paths("venv", {"base": str(folder)})
    pip = sys.executable, "-m", "pip", "--disable-pip-version-check", "--python", folder
    run(*pip, "install", "--no-index", "--no-deps", wheel)
    borrowed = [path for path in sys.path if path.endswith("-packages")]
    Path(paths["purelib"], "borrowed.pth").write_text("\n".join(borrowed), encoding="utf-8")
    return Path(paths["scripts"], "tracker")


def play(tracker, language, **options):
    """Answers every prompt quietly, and gives the frames."""
    command = tracker, "--lang", language, "play", "dont-breathe", "--side", "Anna:12", "--side", "Boris:9"
    with subprocess.Popen(
        [*command, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8", **options
    ) as game:
        frames = [json.loads(game.stdout.readline())]
        while prompt := frames[-1]["prompt"]:
            print(json.dumps({"answer": prompt["example"]}), file=game.stdin, flush=True)
            frames.append(json.loads(game.stdout.readline()))
            assert frames[-1]["error"] is None, frames[-1]["error"]
    assert game.returncode == 0
    assert frames[-1]["result"]
    return frames


def serve(tracker, **options):
    """Takes a seat as a browser would, and gives how many pages and files the game's first page leads to."""
    sides = "--side", "Clara:6", "--side", "Dmitri:6"
    run(tracker, "play", "dont-breathe", *sides, "--json", input="", **options)
    command = tracker, "serve", "--host", "127.0.0.1", "--port", "0", "--json"
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", **options) as server:
        try:
            url = json.loads(server.stdout.readline())["url"]
            phone = build_opener(ProxyHandler({}), HTTPCookieProcessor())

            def get(route, **form):
                with phone.open(urljoin(url, route), urlencode(form).encode() or None, timeout=60) as answer:
                    return answer.read().decode()

            assert "Who are you?" in get("")
            page = get("seat", player="Clara")
            assert "Skip this step" in page
            links = set(re.findall(r'(?:href|src)="(/[^"]+)"', page))
            assert all(any(part in link for link in links) for part in ("phone.js", "phone.css", "/map"))
            assert all(map(get, links))
            assert "Не дыши" in get("language", language="ru")
            return len(links)
        finally:
            server.terminate()


def check(tracker, folder):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | {
        "TRACKER_SAVE": str(folder / "save.sqlite"),
        "TRACKER_SCENARIOS": str(folder / "none"),
        # A file that is opened without an encoding would be misread on Windows.
        "PYTHONWARNDEFAULTENCODING": "1",
        "PYTHONWARNINGS": "error::EncodingWarning",
    }
    options = {"cwd": folder, "env": environment}
    files = [Path(each["file"]) for each in json.loads(run(tracker, "scenarios", "--json", **options))]
    assert all(file.is_file() and CHECKOUT / "scenarios" not in file.parents for file in files)
    print(f"{len(files)} scenarios; a game of {len(play(tracker, 'en', **options))} frames")
    if (CHECKOUT / "tracker" / "locale").exists():
        prompts = [frame["prompt"] for frame in play(tracker, "ru", **options)[:-1]]
        # The first prompt is worded by the scenario's translation, and the last by the program's.
        assert all(re.search("[а-я]", prompt["text"]) for prompt in (prompts[0], prompts[-1]))
        print("the same in Russian")
    print(f"{serve(tracker, **options)} pages and files served to a phone")
    run(tracker, "doctor", **options)


def main(command=None):
    with TemporaryDirectory() as name:
        folder = Path(name)
        check(command or install(build(folder), folder / "venv"), folder)


if __name__ == "__main__":
    main(*sys.argv[1:])
