// Limits a side's processes and threads as they start: the filter holds each fork and clone until we have counted it.
// RLIMIT_NPROC would not do, as it spares root and counts the user's other programs, and few users may make a cgroup.
#pragma once
#include "caller.h"
#include "usage.h"

enum { CLONE3 = 435 };

static const int STARTING_CALLS[] = {
    SYS_clone,
    CLONE3,
#ifdef SYS_fork
    SYS_fork,
    SYS_vfork,
#endif
};

// Runtimes and pools start a few threads for each core of the machine. A build runs many such programs side by side,
// and so may a command of the user's own.
static int process_limit(const Side *side) {
  enum { BASE = 256, PER_CORE = 4, BUILD_FACTOR = 4 };
  static int limit;
  if (!limit) limit = BASE + PER_CORE * sysconf(_SC_NPROCESSORS_ONLN);
  return side->command.rights == RUN ? limit : BUILD_FACTOR * limit;
}

static int count_tasks(pid_t excluded) {
  Usage usage = {.excluded = excluded};
  walk_tree(getpid(), UNSHARED, &usage);
  return usage.tasks;
}

// We see starts but not exits, so the live tasks are counted anew whenever the starts reach the limit.
// A call that would pass the limit gets no answer: its side is over, and is about to be killed.
static void answer_start(const Job *job, Side *side, const Call *call) {
  if (side->task_bound >= process_limit(side)) {
    int of_program = count_tasks(job->referee.pid);
    side->task_bound = side == &job->program ? of_program : count_tasks(0) - of_program;
  }
  if (side->task_bound < process_limit(side)) {
    side->task_bound++;
    let_through(side, call);
  } else if (!side->cause) side->cause = "processes";
}

// A signal that comes while a fork waits for us fails the fork with EINTR, unless its handler has SA_RESTART. No
// program expects that, and dash gives up with "Cannot fork" when one command of a pipeline ends while it starts the
// next. So every handler of SIGCHLD gets that flag.
static void answer_child_handler(const Side *side, const Call *call) {
  struct {
    void (*handler)(int);
    unsigned long flags;
  } action; // How the kernel's sigaction begins.
  uint64_t address = call->arguments[1];
  int memory = address ? open_memory(call, O_RDWR) : -1;
  int is_read =
      memory >= 0 && is_waiting(side, call) && pread(memory, &action, sizeof action, address) == sizeof action;
  if (is_read && action.handler != SIG_DFL && action.handler != SIG_IGN && !(action.flags & SA_RESTART)) {
    action.flags |= SA_RESTART;
    (void)!pwrite(memory, &action, sizeof action, address);
  }
  close_fd(&memory);
  let_through(side, call);
}
