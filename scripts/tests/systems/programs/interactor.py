# A testlib interactor. It sends the test's input, and accepts the reply "ok".
import sys

print(open(sys.argv[1]).read().strip(), flush=True)
sys.exit(0 if sys.stdin.readline().strip() == "ok" else 1)
