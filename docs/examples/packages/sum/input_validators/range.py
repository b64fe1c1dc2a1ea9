import sys

for number in map(int, input().split()):
    if abs(number) > 10**9:
        print("a number is beyond 10^9", file=sys.stderr)
        sys.exit(43)
sys.exit(42)
