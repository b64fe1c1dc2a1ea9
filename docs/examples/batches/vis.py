"""Scores an output as AtCoder's tools do: vis.py INPUT OUTPUT prints "Score = N"."""
import sys

with open(sys.argv[1]) as file:
    (count, room), *items = [tuple(map(int, line.split())) for line in file]
with open(sys.argv[2]) as file:
    words = set(file.read().split())

chosen = [item for index, item in enumerate(items) if str(index) in words]
if len(chosen) < len(words) or sum(weight for weight, _ in chosen) > room:
    print("The items are unknown or too heavy.")
    print("Score = 0")
else:
    print("Score =", sum(value for _, value in chosen))
