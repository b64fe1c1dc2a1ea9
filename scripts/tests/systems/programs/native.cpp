// Does what the first word of its input says. It is written for compilers as old as g++ 5, and always ends by itself.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const int LONGEST_SECONDS = 60;

static void spin(int seconds) {
  for (time_t start = time(NULL); time(NULL) - start < seconds;)
    for (volatile int step = 0; step < 100000;) step = step + 1;
}

static int recurse(int depth) {
  volatile char frame[64];
  frame[0] = 1;
  int below = depth == 0 ? 0 : recurse(depth - 1);
  return below + frame[0];
}

// Some systems only sample the memory, so it is held for a moment.
static void hold_megabytes(size_t megabytes) {
  volatile char *block = (volatile char *)malloc(megabytes << 20);
  for (size_t at = 0; at < megabytes << 20; at += 4096) block[at] = 1;
  for (clock_t start = clock(); clock() - start < CLOCKS_PER_SEC * 3 / 10;) continue;
}

int main() {
  char task[32];
  if (scanf("%31s", task) != 1) return 1;
  if (!strcmp(task, "fail")) return 3;
  if (!strcmp(task, "crash")) *(volatile int *)NULL = 1;
  if (!strcmp(task, "spin")) spin(LONGEST_SECONDS);
  if (!strcmp(task, "recurse") && recurse(500000) != 500001) return 1;
  if (!strcmp(task, "hold-40")) hold_megabytes(40);
  if (!strcmp(task, "hold-200")) hold_megabytes(200);
  if (!strcmp(task, "read-to-end"))
    while (getchar() != EOF) continue;
  if (!strcmp(task, "flood"))
    for (int line = 0; line < 3000; line++) printf("%1000d\n", line);
  puts(strcmp(task, "err") ? "ok" : "no");
  if (!strcmp(task, "forget-to-flush")) return scanf("%31s", task) == 1;
}
