// A job: one run as the judge ordered it, with its progress so far.
#pragma once
#include "queue.h"
#include <sys/types.h>

#define EACH(index, list) for (size_t index = 0; index < sizeof list / sizeof *list; index++)

enum { TICK_MS = 20, GRACE_MS = 300, CHUNK = 65536, MAX_QUEUED = 16 * CHUNK };

// Where the program's output goes.
enum Route {
  DIRECT, // The judge reads the program's pipe itself.
  EVENTS, // We send it to the judge as events.
  REDIRECT, // We write it to a file.
  RELAY, // We pass it to a referee, and send the judge a copy.
  TERMINAL, // The program writes to the user's terminal.
  JOINED, // A referee reads the program's pipe itself. This is three times as fast as RELAY, but leaves no transcript.
};

// A judge that shares its terminal passes us its stdin as this descriptor, and its stdout and stderr as the next two.
enum { TERMINAL_STDIN = 3 };

// A command of the user's own is FREE. A BUILD may also list any folder, and make links in its own.
enum Rights { FREE, RUN, BUILD };

// Each list ends with NULL.
typedef struct {
  enum Rights rights;
  long stack_kb, folder_bytes;
  char *folder, *cwd, **variables, **words, **reads, **writes;
} Command;

// The program or its referee.
typedef struct {
  Command command;
  pid_t pid;
  const char *cause; // Why the side is over, or NULL until it is.
  int running, status, output, errors;
  int calls; // The seccomp listener, on which its suspended system calls arrive.
  int proc; // Its folder in /proc, held open because a Landlock rule lasts only as long as its inode.
  int is_traced; // Its system calls come through ptrace, for want of a listener.
  int *held, held_count; // Descriptors that keep its Landlock rules alive.
  long cpu_us, peak_kb;
  int task_bound; // An upper bound on its processes and threads.
  struct OwnTemp *temp; // Its own /tmp and /dev/shm, or NULL.
  int was_refused_temp; // It lacks its own /tmp, and tried to write in the real one.
  struct Call *deferred; // Calls that will be answered later.
  int deferred_count;
  Queue input;
} Side;

static const Side NO_SIDE = {.output = -1, .errors = -1, .calls = -1, .proc = -1, .input.descriptor = -1};

typedef struct {
  long cpu_ms, memory_kb, idle_ms, asleep_ms, output_bytes, referee_ms;
} Caps;

typedef struct {
  enum Route route;
  Caps caps;
  long cpu_limit_ms, memory_limit_kb, accept_codes[2];
  char *fields, *input_path, *output_path;

  Side program, referee;
  Queue file, stderr_tail;
  long written, stderr_bytes, folder_at_start;
  int cancelled; // The judge has ordered the job to end.
  int moved; // Bytes have passed since this was last cleared.
  int idle; // Both sides waited too long, and the program's input was closed.
} Job;

static char *next_text(char **cursor) {
  char *field = *cursor;
  *cursor += strlen(field) + 1;
  return field;
}

static long next_number(char **cursor) { return atol(next_text(cursor)); }

static char **next_list(char **cursor) {
  long count = next_number(cursor);
  char **list = calloc(count + 1, sizeof *list);
  for (long index = 0; index < count; index++) list[index] = next_text(cursor);
  return list;
}

static void read_command(Command *command, char **cursor) {
  command->rights = next_number(cursor);
  command->stack_kb = next_number(cursor);
  command->folder_bytes = next_number(cursor);
  command->folder = next_text(cursor);
  command->cwd = next_text(cursor);
  command->variables = next_list(cursor);
  command->words = next_list(cursor);
  command->reads = next_list(cursor);
  command->writes = next_list(cursor);
}

// The fields end with NUL, and come in the order in which supervised.ts writes them.
static void read_job(Job *job) {
  char *cursor = job->fields;
  Caps *caps = &job->caps;
  long *numbers[] = {&caps->cpu_ms,
                     &caps->memory_kb,
                     &caps->idle_ms,
                     &caps->asleep_ms,
                     &caps->output_bytes,
                     &caps->referee_ms,
                     &job->cpu_limit_ms,
                     &job->memory_limit_kb,
                     &job->accept_codes[0],
                     &job->accept_codes[1],
                     NULL};
  job->route = next_number(&cursor);
  for (long **number = numbers; *number; number++) **number = next_number(&cursor);
  job->input_path = next_text(&cursor);
  job->output_path = next_text(&cursor);
  read_command(&job->program.command, &cursor);
  if (job->route == RELAY || job->route == JOINED) read_command(&job->referee.command, &cursor);
}

static void free_command(Command *command) {
  free(command->variables);
  free(command->words);
  free(command->reads);
  free(command->writes);
}
