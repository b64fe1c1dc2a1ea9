// The frames that pass between the judge and us: a letter, a 32-bit length and that many bytes.
//   orders   j a job   w bytes for the program   c close its input   k end the job
//   events   p "ORDERS STDIN STDOUT", descriptors that the judge opens through /proc, before each job
//            > < bytes of the program, of the referee   e E of their stderr   i both sides idle   x X how each ended
#pragma once
#include "job.h"
#include <poll.h>
#include <stdint.h>

static struct {
  const char *thread; // The judge's, in /proc.
  const char *idle_mark;
  int orders[2], signals;
  int gone; // Our input has closed, as it does however the judge dies.
  Queue events;
} judge = {.events.descriptor = 1};

static void emit(char kind, const void *bytes, uint32_t length) {
  push(&judge.events, &kind, 1);
  push(&judge.events, &length, 4);
  push(&judge.events, bytes, length);
}

static void receive(void *bytes, size_t length) {
  for (ssize_t more; length > 0 && !judge.gone; length -= more, bytes = (char *)bytes + more) {
    struct pollfd sources[] = {{judge.orders[0], POLLIN, 0}, {0, POLLIN, 0}};
    poll(sources, 2, -1);
    more = sources[1].revents ? 0 : read(judge.orders[0], bytes, length);
    judge.gone = more <= 0;
  }
}

static void take_order(Job *job) {
  char kind = 0;
  uint32_t length = 0;
  receive(&kind, 1);
  receive(&length, 4);
  char *bytes = calloc(length + 1, 1);
  receive(bytes, length);
  if (kind == 'w') push(&job->program.input, bytes, length);
  if (kind == 'c') job->program.input.closing = 1;
  if (kind == 'k') job->cancelled = 1;
  if (kind == 'j') job->fields = bytes;
  else free(bytes);
}
