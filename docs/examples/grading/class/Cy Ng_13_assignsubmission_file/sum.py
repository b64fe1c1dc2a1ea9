numbers = input("Two numbers: ").split()
print(sum(map(int, numbers)))
