# Does what the first line of its input says. The line names a function here, and may give it an argument.
import os, socket, subprocess, sys, time

SLEEPER = [sys.executable, "-S", "-c", "import time; time.sleep(60)"]


def greet():
    print("ёж", file=sys.stderr)
    return "привет"


def measure_input():
    return os.fstat(0).st_size


def sleep():
    time.sleep(60)


def nap():
    time.sleep(0.5)
    return "ok"


def kill_child():
    child = subprocess.Popen(SLEEPER)
    child.kill()
    return "ok" if child.wait() != 0 else "it was not killed"


def leave_child():
    print(subprocess.Popen(SLEEPER).pid, file=sys.stderr)
    return "left"


def use_own_folder():
    was_empty = os.listdir(".") == []
    with open("mine", "w") as file:
        file.write("ok")
    os.chmod("mine", 0o700)
    has_mode = os.name == "nt" or os.stat("mine").st_mode & 0o777 == 0o700
    return open("mine").read() if was_empty and has_mode else "no"


def use_own_socket():
    server, client = socket.socket(socket.AF_UNIX), socket.socket(socket.AF_UNIX)
    # The run's folder may lie on 9p, which has no sockets. Without namespaces, the run has no /tmp.
    try:
        server.bind("/tmp/socket-%d" % os.getpid())
    except PermissionError:
        server.bind("socket")
    server.listen()
    client.connect(server.getsockname())
    client.send(b"ok")
    return server.accept()[0].recv(2).decode()


def attempt(action):
    try:
        action()
    except OSError:
        return "refused"
    return "allowed"


def read_file(path):
    return attempt(lambda: open(path).read())


def change_mode(path):
    return attempt(lambda: os.chmod(path, 0o777))


def signal_process(pid):
    # Signal 0 only asks whether a signal would be allowed.
    return attempt(lambda: os.kill(int(pid), 0))


name, *arguments = input().split(" ", 1)
print(globals()[name](*arguments))
