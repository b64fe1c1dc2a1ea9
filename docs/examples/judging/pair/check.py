# Accepts any two numbers that add up to the input. It follows testlib's protocol: exit code 0 is AC, and 1 is WA.
import sys

total = int(open(sys.argv[1]).read())
words = open(sys.argv[2]).read().split()
if len(words) != 2 or sum(map(int, words)) != total:
    sys.exit(f"expected two numbers that add up to {total}")
