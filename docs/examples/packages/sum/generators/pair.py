import random
import sys

largest, seed = map(int, sys.argv[1:])
random.seed(seed)
print(random.randint(largest // 2, largest), random.randint(largest // 2, largest))
