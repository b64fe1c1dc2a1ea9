// Before Linux 6.12, Landlock does not restrict signals. So the filter shows us each one, and we let through those that
// go to the side's own processes. A pool of Python's multiprocessing ends its workers in this way.
#pragma once
#include "caller.h"
#include "usage.h"

// The first argument of each is a process or a thread.
static const int SIGNALLING[] = {SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo};

// Returns 0 if the process descends from this side, and otherwise the error number for a signal to it.
static int check_target(const Job *job, const Side *side, pid_t pid) {
  for (pid_t parent, target = pid; pid > 1; pid = parent) {
    char folder[32];
    snprintf(folder, sizeof folder, "/proc/%d", pid);
    if (sscanf(read_stat(folder), "%*s %d", &parent) != 1) return pid == target ? ESRCH : EPERM;
    if (parent == getpid()) return is_in_session(pid, job->referee.pid) == (side == &job->referee) ? 0 : EPERM;
  }
  return EPERM;
}

static void answer_signal(const Job *job, const Side *side, const Call *call) {
  pid_t target = call->arguments[0];
  // `kill` takes 0 for the caller's group, and a negative number for another. A group belongs to the side that its
  // leader does.
  if (call->number == SYS_kill && target == 0) target = getpgid(call->pid);
  else if (call->number == SYS_kill && target < 0) target = -(long)target;
  int error = check_target(job, side, target);
  if (error) reply(side, call, -error);
  else let_through(side, call);
}
