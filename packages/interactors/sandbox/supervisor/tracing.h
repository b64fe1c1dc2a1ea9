// A process can have only one seccomp listener, and WSL2 with mirrored networking holds it already. There the filter
// stops a side under ptrace instead, and calls.h answers in the same way.
#pragma once
#include "calls.h"
#include <sys/ptrace.h>
#include <sys/wait.h>

// These are written out, as the C library's headers may be older than the kernel.
enum { TRACE_SEIZE = 0x4206, TRACE_LISTEN = 0x4208, TRACE_GET_CALL = 0x420e };
enum { STOPPED_BY_FILTER = 7, STOPPED_WITH_GROUP = 128 };

// The kernel's ptrace_syscall_info, as it is for a stop by seccomp.
typedef struct {
  uint32_t kind, architecture;
  uint64_t instruction, stack, number, arguments[6];
} TracedCall;

// Traces a process and all that it starts. Returns 0 on success.
static int start_tracing(pid_t pid) {
  long options = PTRACE_O_TRACESECCOMP | PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK | PTRACE_O_TRACECLONE;
  return syscall(SYS_ptrace, TRACE_SEIZE, pid, 0L, options);
}

static void answer_traced_call(const Job *job, Side *side, pid_t thread) {
  TracedCall traced = {0};
  // This fails only if the thread has been killed.
  if (syscall(SYS_ptrace, TRACE_GET_CALL, thread, sizeof traced, &traced) < 0) return;
  Call call = {.pid = thread, .number = traced.number};
  memcpy(call.arguments, traced.arguments, sizeof call.arguments);
  answer_call(job, side, &call);
}

// Deals with a traced thread that has stopped with this `si_status`, which holds a signal and above it an event.
static void handle_stop(const Job *job, Side *side, pid_t thread, int status) {
  enum { EVENT_SHIFT = 8, SIGNAL_BITS = 0xff };
  int event = status >> EVENT_SHIFT;
  long signal = status & SIGNAL_BITS;
  if (event == STOPPED_BY_FILTER) answer_traced_call(job, side, thread);
  // A program that has been stopped by a signal stays stopped, as it would without us.
  else if (event == STOPPED_WITH_GROUP && signal != SIGTRAP) syscall(SYS_ptrace, TRACE_LISTEN, thread, 0L, 0L);
  // A stop without an event is a signal on its way, which is passed on.
  else syscall(SYS_ptrace, PTRACE_CONT, thread, 0L, event ? 0L : signal);
}

// A tracer hears of every thread's exit. Only those of our own children count, since their figures include the rest.
static int is_own_child(pid_t pid) { return read_status(pid, "Tgid") == pid && read_status(pid, "PPid") == getpid(); }
