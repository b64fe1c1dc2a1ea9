primes = open("primes.txt").read().split()
print(primes[int(input()) - 1])
