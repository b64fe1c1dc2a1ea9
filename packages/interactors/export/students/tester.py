#!/usr/bin/env python3
"""Usage: python3 tester.py [--show] (SOURCE | COMMAND...)

Plays your program on every tests/*.in. Exits 0 if it passes them all, 1 if not, and 2 if it cannot be tested."""
import collections
import contextlib
import itertools
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

HERE = Path(__file__).resolve().parent
SETTINGS = json.loads((HERE / "tester.json").read_text("utf-8"))
INTERACTIVE, SECONDS = SETTINGS["interactive"], SETTINGS["seconds"]
# The limit is on CPU time. This is time on the clock, which includes the referee's.
PATIENCE = 2 * SECONDS + 1

# Endings, the command that builds a program, and the one that runs it. "|" parts the names that a tool may have.
LANGUAGES = [
    (".cpp .cc .cxx .c++ .C", "g++|c++|clang++ -O2 -std=gnu++2a -DONLINE_JUDGE -o {exe} -x c++ {source}", "{exe}"),
    (".c", "gcc|cc|clang -O2 -DONLINE_JUDGE -o {exe} {source} -lm", "{exe}"),
    (".pas .pp", "fpc -Mobjfpc -O2 -dONLINE_JUDGE -l- -v0e -FE{folder} -o{exe} {source}", "{exe}"),
    (".dpr", "fpc -Mdelphi -O2 -dONLINE_JUDGE -l- -v0e -FE{folder} -o{exe} {source}", "{exe}"),
    (".rs", "rustc --edition=2021 -O --cfg ONLINE_JUDGE --crate-name=main -o {exe} {source}", "{exe}"),
    (".go", "go build -o {exe} {copy}", "{exe}"),
    (".cs", "mcs -optimize+ -define:ONLINE_JUDGE -r:System.Numerics -out:{exe} {source}", "mono {exe}"),
    (".java", "javac -encoding UTF-8 -d {folder} {copy}", "java -Xss64m -DONLINE_JUDGE=true -cp {folder} {main}"),
    (".kt", "kotlinc {copy} -include-runtime -d {jar}", "java -Xss64m -DONLINE_JUDGE=true -jar {jar}"),
    (".py .py3", "", "{python} {source}"),
    (".js .mjs .cjs", "", "node {source}"),
    (".ts .mts .cts", "", "tsx {source}"),
]
BY_ENDING = {ending: commands for endings, *commands in LANGUAGES for ending in endings.split()}


def fail(message):
    print("error:", message, file=sys.stderr)
    sys.exit(2)


def filled(template, source, places):
    tool, *words = template.split()
    if not tool.startswith("{"):
        found = next(filter(None, map(shutil.which, tool.split("|"))), None)
        first = found or fail("%s needs %s, which is not on the PATH" % (source.name, tool.replace("|", " or ")))
        return [first] + [word.format(**places) for word in words]
    return [word.format(**places) for word in [tool] + words]


def copy_of(source, folder):
    """Some compilers give meaning to a file's name, or refuse a byte order mark."""
    text = source.read_bytes().decode("utf-8-sig", "replace")
    public = re.search(r"^public\s+(?:final\s+)?class\s+(\w+)", text, re.M)
    copy = folder / ((public.group(1) if public else "Main") + source.suffix.lower())
    copy.write_bytes(text.encode())
    return copy


def main_class(folder):
    found = [file for file in folder.rglob("*.class") if b"\x01\0\x04main" in file.read_bytes()]
    found.sort(key=lambda file: ("$" in file.stem, file.stem != "Main", file.stem))
    return ".".join(found[0].relative_to(folder).with_suffix("").parts) if found else "Main"


def command_for(words, folder):
    """Builds a source in a new folder, and returns what runs it. Any other words are a command already."""
    source = Path(words[0])
    # ".C" is C++, but ".CPP" is too.
    build, run = BY_ENDING.get(source.suffix) or BY_ENDING.get(source.suffix.lower()) or (None, None)
    if not run:
        if source.is_file() and os.access(source, os.X_OK):
            return [str(source.resolve())] + words[1:]
        if source.exists():
            fail("%s is not an executable, nor a source that ends in %s" % (source, " ".join(BY_ENDING)))
        return words if shutil.which(words[0]) else fail("there is no file or command %s" % source)
    if not source.is_file():
        fail("there is no file %s" % source)
    folder.mkdir()
    places = dict(source=source.resolve(), copy=copy_of(source, folder), folder=folder, python=sys.executable)
    places.update(exe=folder / "program.exe", jar=folder / "program.jar")
    if build and subprocess.call(filled(build, source, places)) != 0:
        fail("cannot compile %s" % source)
    return filled(run, source, dict(places, main=main_class(folder))) + words[1:]


def cpu_seconds():
    """Of the processes that have been waited for. Windows always says 0."""
    return os.times().children_user + os.times().children_system


def shown(line):
    text = line[:200].decode("utf-8", "backslashreplace")
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def relay(source, sink, mark, dialogue, ended):
    with contextlib.suppress(OSError, ValueError):
        for data in iter(lambda: os.read(source.fileno(), 65536), b""):
            dialogue.append((mark, data))
            with contextlib.suppress(OSError):
                sink.write(data)
    ended.set()
    # The program's input stays open, so that a wrong answer is not followed by a crash at the end of input.
    if mark == ">":
        sink.close()


def play(referee_command, command, test, feedback, dialogue):
    """Returns the verdict and its reason."""
    pipes = dict(stdout=subprocess.PIPE, bufsize=0)
    with test.open("rb") as given:
        program = subprocess.Popen(command, stdin=subprocess.PIPE if INTERACTIVE else given, **pipes)
    referee = subprocess.Popen(referee_command + [str(test), os.devnull, feedback], stdin=subprocess.PIPE, **pipes)
    ended = threading.Event()
    relays = [(program.stdout, referee.stdin, ">", dialogue, ended)]
    if INTERACTIVE:
        relays.append((referee.stdout, program.stdin, "<", dialogue, threading.Event()))
    threads = [threading.Thread(target=relay, args=arguments, daemon=True) for arguments in relays]
    for thread in threads:
        thread.start()
    try:
        code = referee.wait(PATIENCE)
        message = Path(feedback, "judgemessage.txt").read_text("utf-8").strip()
        if code not in (42, 43):
            fail("the referee failed on %s: %s" % (test.name, message))
        before = cpu_seconds()
        if (code == 42 or ended.is_set()) and program.wait(PATIENCE) != 0:
            return "RE", "the program exited with code %d" % program.returncode
        if cpu_seconds() - before > SECONDS:
            return "TLE", "it used %.2f s of CPU time; the limit is %g s" % (cpu_seconds() - before, SECONDS)
        return "AC" if code == 42 else "WA", message.partition(": ")[2]
    except subprocess.TimeoutExpired:
        return "TLE", "no end after %g s: the program is too slow, did not flush, or waits for input" % PATIENCE
    finally:
        for process in (program, referee):
            process.kill()
            process.wait()
        for thread in threads:
            thread.join(1)


def main(words):
    show = words[:1] == ["--show"]
    words = words[show:]
    if not words or words[0].startswith("-"):
        print(__doc__)
        return 0 if words[:1] in (["-h"], ["--help"]) else 2
    tests = sorted(HERE.glob("tests/*.in")) or fail("there is no tests/*.in")
    with tempfile.TemporaryDirectory() as scratch:
        command = command_for(words, Path(scratch, "program"))
        referee = command_for([str(HERE / SETTINGS["referee"])], Path(scratch, "referee"))
        for test in tests:
            dialogue = collections.deque(maxlen=None if show else 100)
            verdict, reason = play(referee, command, test, tempfile.mkdtemp(dir=scratch), dialogue)
            turns = itertools.groupby(list(dialogue), key=lambda piece: piece[0])
            texts = [(mark, b"".join(data for _, data in pieces)) for mark, pieces in turns]
            lines = [mark + " " + shown(line) for mark, text in texts for line in text.splitlines()]
            if lines and (show or verdict != "AC"):
                print("\n".join("  " + line for line in (lines if show else lines[-10:])))
            print("%s: %s, %s" % (test.stem, verdict, reason), flush=True)
            if verdict != "AC":
                return 1
    print("Passed every test.")
    return 0


sys.stdout.reconfigure(errors="backslashreplace")
try:
    sys.exit(main(sys.argv[1:]))
except OSError as error:
    fail(error)
except KeyboardInterrupt:
    sys.exit(130)
