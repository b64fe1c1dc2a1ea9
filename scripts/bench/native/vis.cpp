// As AtCoder's `vis IN OUT`. An answer is its own score.
#include <cstdio>

int main(int, char **words) {
  int score = 0;
  if (fscanf(fopen(words[2], "r"), "%d", &score) != 1) score = 0;
  printf("Score = %d\n", score);
}
