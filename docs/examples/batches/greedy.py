"""Fills a knapsack greedily, by value over weight to the power given as the argument."""
import sys

power = float(sys.argv[1]) if len(sys.argv) > 1 else 1.0
count, room = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(count)]

for index in sorted(range(count), key=lambda index: -items[index][1] / items[index][0] ** power):
    weight, _ = items[index]
    if weight <= room:
        room -= weight
        print(index)
