// The frames that pass between the judge and us: a letter, a 32-bit length and that many bytes.
#pragma once
#include "job.h"
#include <poll.h>
#include <stdint.h>

// From the judge.
enum Order {
  ORDER_JOB = 'j',
  ORDER_WRITE = 'w', // Bytes for the program's input.
  ORDER_CLOSE_INPUT = 'c',
  ORDER_KILL = 'k',
};

// To the judge.
enum Event {
  EVENT_PIPES = 'p', // Before each job, "ORDERS STDIN STDOUT": descriptors that the judge opens through /proc.
  EVENT_OUTPUT = '>',
  EVENT_REFEREE_OUTPUT = '<',
  EVENT_STDERR = 'e',
  EVENT_REFEREE_STDERR = 'E',
  EVENT_IDLE = 'i', // Both sides have waited too long.
  EVENT_ENDING = 'x',
  EVENT_REFEREE_ENDING = 'X',
};

static struct {
  const char *thread; // The folder in /proc of the judge's thread.
  const char *idle_mark;
  int orders[2], signals;
  int gone; // Our input has closed, as it does however the judge dies.
  Queue events;
} judge = {.events.descriptor = STDOUT_FILENO};

static void emit(char kind, const void *bytes, uint32_t length) {
  push(&judge.events, &kind, 1);
  push(&judge.events, &length, sizeof length);
  push(&judge.events, bytes, length);
}

static void receive(void *bytes, size_t length) {
  for (ssize_t more; length > 0 && !judge.gone; length -= more, bytes = (char *)bytes + more) {
    struct pollfd sources[] = {{judge.orders[0], POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}};
    poll(sources, 2, -1);
    more = sources[1].revents ? 0 : read(judge.orders[0], bytes, length);
    judge.gone = more <= 0;
  }
}

static void take_order(Job *job) {
  char kind = 0;
  uint32_t length = 0;
  receive(&kind, 1);
  receive(&length, sizeof length);
  char *bytes = calloc(length + 1, 1);
  receive(bytes, length);
  if (kind == ORDER_WRITE) push(&job->program.input, bytes, length);
  if (kind == ORDER_CLOSE_INPUT) job->program.input.closing = 1;
  if (kind == ORDER_KILL) job->cancelled = 1;
  if (kind == ORDER_JOB) job->fields = bytes;
  else free(bytes);
}
