// A buffer of bytes for a non-blocking descriptor.
#pragma once
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { QUEUE_SPARE_BYTES = 65536 };

// If `closing` is set, the descriptor is closed once the queue is empty. With a descriptor of -1, bytes are dropped.
typedef struct {
  int descriptor, closing;
  char *bytes;
  size_t start, end, size;
} Queue;

static size_t queued(const Queue *queue) { return queue->end - queue->start; }

static void close_fd(int *descriptor) {
  if (*descriptor >= 0) close(*descriptor);
  *descriptor = -1;
}

static void push(Queue *queue, const void *bytes, size_t length) {
  if (queue->descriptor < 0 || length == 0) return;
  if (queue->end + length > queue->size) {
    // This avoids malloc, because memory that the heap kept would count in the peak of the next program that we fork.
    size_t kept = queued(queue), size = 2 * (kept + length) + QUEUE_SPARE_BYTES;
    char *larger = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (larger == MAP_FAILED) exit(1);
    if (queue->bytes) {
      memcpy(larger, queue->bytes + queue->start, kept);
      munmap(queue->bytes, queue->size);
    }
    queue->bytes = larger;
    queue->start = 0;
    queue->end = kept;
    queue->size = size;
  }
  memcpy(queue->bytes + queue->end, bytes, length);
  queue->end += length;
}

static void release(Queue *queue) {
  if (queue->bytes) munmap(queue->bytes, queue->size);
  queue->bytes = NULL;
  queue->start = queue->end = queue->size = 0;
}

// Writes what fits. Returns 0, or the error after which the descriptor was closed.
static int flush(Queue *queue) {
  int error = 0;
  while (queued(queue) > 0 && !error) {
    ssize_t written = write(queue->descriptor, queue->bytes + queue->start, queued(queue));
    if (written < 0 && errno == EAGAIN) return 0;
    if (written < 0) error = errno;
    else queue->start += written;
  }
  queue->start = queue->end = 0;
  if (error || queue->closing) close_fd(&queue->descriptor);
  return error;
}
