# A testlib interactor. It sends the test's input, and accepts the reply "ok".
import os, sys

task = open(sys.argv[1]).read().strip()
print(task, flush=True)
if task == "read-to-end":
    os.close(sys.stdout.fileno())
sys.exit(0 if sys.stdin.readline().strip() == "ok" else 1)
