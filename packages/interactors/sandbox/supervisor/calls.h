// Hands each system call that the filter of seccomp.h suspends to the code that answers it.
#pragma once
#include "local_sockets.h"
#include "metadata.h"
#include "process_limit.h"
#include "shared_temp.h"
#include "signals.h"

static void answer_call(const Job *job, Side *side, const Call *call) {
  EACH (index, STARTING_CALLS)
    if (call->number == STARTING_CALLS[index]) return answer_start(job, side, call);
  EACH (index, SIGNALLING)
    if (call->number == SIGNALLING[index]) return answer_signal(job, side, call);
  EACH (index, METADATA_CALLS)
    if (call->number == METADATA_CALLS[index].number) return answer_metadata(side, call, &METADATA_CALLS[index]);
  if (call->number == SYS_rt_sigaction) answer_child_handler(side, call);
  else if (call->number == SYS_bind) answer_bind(side, call);
  else if (call->number == SYS_connect) answer_connect(side, call);
  else if (call->number == SYS_openat && (call->arguments[2] & O_TMPFILE) == O_TMPFILE) give_nameless_file(side, call);
  else answer_creation(side, call);
}

// Answers the next call that waits on the side's listener.
static void answer_listener(const Job *job, Side *side) {
  Call call = {0};
  if (ioctl(side->calls, RECEIVE_CALL, &call) == 0) answer_call(job, side, &call);
}
