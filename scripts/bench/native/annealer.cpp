// Spends 30 ms of CPU time, and answers with its input.
#include <cstdio>
#include <ctime>

int main() {
  int number;
  if (scanf("%d", &number) != 1) return 1;
  while (clock() < CLOCKS_PER_SEC * 30 / 1000) continue;
  printf("%d\n", number);
}
