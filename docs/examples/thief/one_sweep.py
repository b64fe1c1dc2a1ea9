print(1000)
for column in range(1, 1001):
    print(column, 1, column, 2)
