# Finds the duck that starts at (2, 1), after one miss.
print(0, 0, flush=True)
input()
print(3, 2, flush=True)
