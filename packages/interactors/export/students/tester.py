#!/usr/bin/env python3
"""Usage: python3 tester.py [--show] (SOURCE | COMMAND...)

Runs your program on every tests/*.in. Exits 0 if it passes them all, 1 if not, and 2 if it cannot be tested."""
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
INTERACTIVE, SECONDS, IS_KATTIS = "interactor" in SETTINGS, SETTINGS["seconds"], SETTINGS["protocol"] == "kattis"
# The exit codes by which a referee accepts and rejects. testlib's 7 accepts with points.
ACCEPTS, REJECTS = ((42,), (43,)) if IS_KATTIS else ((0, 7), (1, 2, 4, 8))
# The limit is on CPU time. This is time on the clock, which includes the referee's.
WALL_SECONDS = 2 * SECONDS + 1
CHECKER_SECONDS = 60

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


def read_verdict(code, folder, test):
    """Returns the verdict and the reason of a referee that has ended."""
    said = [folder / "feedback" / "judgemessage.txt", folder / "referee.log"]
    message = next(filter(None, (file.read_bytes().strip() for file in said if file.exists())), b"")
    reason = re.sub(r"^(AC|WA|PE|OLE|ok|wrong answer|wrong output format)(:? |$)", "", shown(message.split(b"\n")[0].strip()))
    partial = not IS_KATTIS and re.search(rb"partially correct \((\d+)\)", message)
    if partial or (code == 7 and not IS_KATTIS):
        earned = partial or re.search(rb"([-+.\d]+)", message)
        return "AC" if earned and float(earned.group(1)) != 0 else "WA", reason
    if code not in ACCEPTS + REJECTS:
        fail("the referee failed on %s: %s" % (test.name, message.decode("utf-8", "replace")))
    return "AC" if code in ACCEPTS else "WA", reason


def start_referee(command, test, folder, **streams):
    answer = test.with_suffix(".ans") if test.with_suffix(".ans").exists() else os.devnull
    files = [test, answer, str(folder / "feedback") + os.sep] if IS_KATTIS else [test, folder / "output", answer]
    # A test that a student has added gets the arguments of the first one.
    arguments = SETTINGS["arguments"].get(test.stem, next(iter(SETTINGS["arguments"].values()), []))
    is_interactor = streams.get("stdout") == subprocess.PIPE
    own = [] if is_interactor and not IS_KATTIS else arguments
    with (folder / "referee.log").open("wb") as log:
        return subprocess.Popen(command + [str(file) for file in files] + own, stderr=log, bufsize=0, **streams)


def wait_for(program):
    """Returns a verdict and its reason if the program crashed or was too slow."""
    before = cpu_seconds()
    if program.wait(WALL_SECONDS) != 0:
        return "RE", "the program exited with code %d" % program.returncode
    if cpu_seconds() - before > SECONDS:
        return "TLE", "it used %.2f s of CPU time; the limit is %g s" % (cpu_seconds() - before, SECONDS)
    return None


def converse(interactor, command, test, folder, dialogue):
    pipes = dict(stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    program = subprocess.Popen(command, bufsize=0, **pipes)
    referee = start_referee(interactor, test, folder, **pipes)
    ended = threading.Event()
    relays = [
        (program.stdout, referee.stdin, ">", dialogue, ended),
        (referee.stdout, program.stdin, "<", dialogue, threading.Event()),
    ]
    threads = [threading.Thread(target=relay, args=arguments, daemon=True) for arguments in relays]
    for thread in threads:
        thread.start()
    try:
        result = read_verdict(referee.wait(WALL_SECONDS), folder, test)
        return ((result[0] == "AC" or ended.is_set()) and wait_for(program)) or result
    finally:
        for process in (program, referee):
            process.kill()
            process.wait()
        for thread in threads:
            thread.join(1)


def run_alone(command, test, folder, dialogue):
    """Leaves the program's output in the file "output". Returns a verdict and its reason if the run failed."""
    input_file, output_file = SETTINGS.get("inputFile"), SETTINGS.get("outputFile")
    place = folder / "files" if input_file or output_file else None
    if place:
        place.mkdir()
        # The program runs in another folder, so the paths in a typed command must be whole.
        command = [os.path.abspath(word) if os.path.exists(word) else word for word in command]
    if input_file:
        shutil.copyfile(test, place / input_file)
    with open(os.devnull if input_file else test, "rb") as given, (folder / "output").open("wb") as output:
        program = subprocess.Popen(command, stdin=given, stdout=output, cwd=place)
    try:
        failure = wait_for(program)
    finally:
        program.kill()
        program.wait()
    if output_file and not (place / output_file).is_file():
        return failure or ("WA", "the program did not write %s" % output_file)
    if output_file:
        (place / output_file).replace(folder / "output")
    with (folder / "output").open("rb") as output:
        dialogue.append((">", output.read(1 << 20)))
    return failure


def check(checker, test, folder):
    if SETTINGS["needsAnswers"] and not test.with_suffix(".ans").exists():
        fail("%s has no answer: add %s" % (test.name, test.with_suffix(".ans").name))
    with (folder / "output").open("rb") as output:
        referee = start_referee(checker, test, folder, stdin=output, stdout=subprocess.DEVNULL)
    try:
        return read_verdict(referee.wait(CHECKER_SECONDS), folder, test)
    except subprocess.TimeoutExpired:
        referee.kill()
        fail("the referee did not finish on %s" % test.name)


def play(referees, command, test, folder, dialogue):
    """Returns the verdict and its reason."""
    (folder / "feedback").mkdir()
    (folder / "output").touch()
    try:
        if INTERACTIVE:
            result = converse(referees["interactor"], command, test, folder, dialogue)
        else:
            result = run_alone(command, test, folder, dialogue)
    except subprocess.TimeoutExpired:
        return "TLE", "no end after %g s: the program is too slow, did not flush, or waits for input" % WALL_SECONDS
    needs_check = "checker" in referees and (result is None or result[0] == "AC")
    return check(referees["checker"], test, folder) if needs_check else result


def main(words):
    show = words[:1] == ["--show"]
    words = words[show:]
    if not words or words[0].startswith("-"):
        print(__doc__)
        return 0 if words[:1] in (["-h"], ["--help"]) else 2
    tests = sorted(HERE.glob("tests/*.in")) or fail("there is no tests/*.in")
    with tempfile.TemporaryDirectory() as scratch:
        command = command_for(words, Path(scratch, "program"))
        roles = [role for role in ("interactor", "checker") if role in SETTINGS]
        referees = {role: command_for([str(HERE / SETTINGS[role])], Path(scratch, role)) for role in roles}
        for test in tests:
            dialogue = collections.deque(maxlen=None if show else 100)
            verdict, reason = play(referees, command, test, Path(tempfile.mkdtemp(dir=scratch)), dialogue)
            turns = itertools.groupby(list(dialogue), key=lambda piece: piece[0])
            texts = [(mark, b"".join(data for _, data in pieces)) for mark, pieces in turns]
            lines = [mark + " " + shown(line) for mark, text in texts for line in text.splitlines()]
            if lines and (show or verdict != "AC"):
                print("\n".join("  " + line for line in (lines if show else lines[-10:])))
            print("%s: %s%s" % (test.stem, verdict, reason and ", " + reason), flush=True)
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
