// Waits for a job's events, and moves whatever bytes can be moved.
#pragma once
#include "protocol.h"
#include "tracing.h"
#include "usage.h"
#include <signal.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

enum { STDERR_TAIL = 2048 };
// A read of more than this from stderr means that the program may have been waiting for us.
enum { STDERR_FLOOD = CHUNK / 16 };

// Collects the processes that have exited, each side's orphans included. It also handles the stops of traced
// ones, but only so many, or a busy program could keep us from sampling it. Returns whether any process is left.
static int reap(Job *job) {
  enum { MAX_STOPS = 256 };
  struct rusage used;
  int status;
  for (int stops = 0; stops < MAX_STOPS;) {
    siginfo_t dead = {0};
    if (waitid(P_ALL, 0, &dead, WEXITED | WNOHANG | WNOWAIT)) return 0;
    pid_t pid = dead.si_pid;
    if (pid == 0) return 1;
    Side *side = is_in_session(pid, job->referee.pid) ? &job->referee : &job->program;
    if (dead.si_code == CLD_TRAPPED) {
      // Without WEXITED, a thread that was killed just now is left for the next round.
      siginfo_t stop = {0};
      waitid(P_PID, pid, &stop, WSTOPPED | WNOHANG);
      if (stop.si_pid == pid) handle_stop(job, side, pid, stop.si_status);
      stops++;
      continue;
    }
    int counts = !side->is_traced || is_own_child(pid);
    wait4(pid, &status, 0, &used);
    if (!counts) continue;
    side->cpu_us +=
        (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000000L + used.ru_utime.tv_usec + used.ru_stime.tv_usec;
    if (used.ru_maxrss > side->peak_kb) side->peak_kb = used.ru_maxrss;
    if (pid != side->pid) continue;
    side->running = 0;
    side->status = status;
  }
  return 1;
}

// This and `take_output` return whether they read any bytes.
static int take_errors(Job *job, Side *side) {
  char bytes[CHUNK];
  ssize_t length = read(side->errors, bytes, CHUNK);
  if (length == 0) close_fd(&side->errors);
  if (length > 0 && side == &job->program) job->stderr_bytes += length;
  // Complaints about the input that we closed would only mislead.
  if (length <= 0 || job->idle) return length > 0;
  Queue *tail = &job->stderr_tail;
  if (job->route == DIRECT) push(tail, bytes, length);
  else emit(side == &job->program ? EVENT_STDERR : EVENT_REFEREE_STDERR, bytes, length);
  if (queued(tail) > STDERR_TAIL) tail->start = tail->end - STDERR_TAIL;
  job->moved |= length > STDERR_FLOOD;
  return 1;
}

static int take_output(Job *job, Side *side) {
  char bytes[CHUNK];
  Side *program = &job->program;
  ssize_t length = read(side->output, bytes, CHUNK);
  if (length == 0) close_fd(&side->output);
  if (length <= 0) return 0;
  job->moved = 1;
  if (job->route == JOINED) return 1;
  if (side == program && job->route != EVENTS && (job->written += length) > job->caps.output_bytes) {
    if (!program->cause || !strcmp(program->cause, "exit")) program->cause = "output";
    close_fd(&side->output);
    return 0;
  }
  Queue *to = side != program ? &program->input : job->route == REDIRECT ? &job->file : &job->referee.input;
  if (!job->idle) push(to, bytes, length);
  if (flush(to) && to == &job->file) program->cause = "disk";
  if (to != &job->file && (side == program || !job->idle))
    emit(side == program ? EVENT_OUTPUT : EVENT_REFEREE_OUTPUT, bytes, length);
  return 1;
}

static void take_signal(Job *job) {
  struct signalfd_siginfo signal;
  if (read(judge.signals, &signal, sizeof signal) <= 0) return;
  judge.gone |= signal.ssi_signo != SIGCHLD && signal.ssi_signo != SIGPIPE && signal.ssi_signo != SIGXFSZ;
  reap(job);
}

// The sources that each side has, in its part of the list for `poll`.
enum { ERRORS, OUTPUT, INPUT, CALLS, SOURCES_PER_SIDE };

static void list_side(struct pollfd *sources, const Side *side, int has_room, int takes_output) {
  sources[ERRORS] = (struct pollfd){has_room ? side->errors : -1, POLLIN, 0};
  sources[OUTPUT] = (struct pollfd){has_room && takes_output ? side->output : -1, POLLIN, 0};
  sources[INPUT] = (struct pollfd){queued(&side->input) ? side->input.descriptor : -1, POLLOUT, 0};
  sources[CALLS] = (struct pollfd){side->calls, POLLIN, 0};
}

static void serve_side(Job *job, const struct pollfd *sources, Side *side) {
  if (sources[ERRORS].revents) take_errors(job, side);
  if (sources[OUTPUT].revents) take_output(job, side);
  retry_connects(side);
  if (sources[CALLS].revents & POLLIN) answer_listener(job, side);
  else if (sources[CALLS].revents & POLLHUP) close_fd(&side->calls);
  job->moved |= sources[INPUT].revents;
}

// Handles one round of events, and waits up to `timeout_ms` for it. A source is left unread while its destination is
// full.
static void serve(Job *job, int timeout_ms) {
  enum {
    JUDGE_ALIVE,
    SIGNALS,
    ORDERS,
    TO_JUDGE,
    PROGRAM,
    REFEREE = PROGRAM + SOURCES_PER_SIDE,
    ALL = REFEREE + SOURCES_PER_SIDE
  };
  Side *program = &job->program, *referee = &job->referee;
  size_t unsent = queued(&judge.events);
  int has_room = unsent < MAX_QUEUED;
  int sends_now = job->route == EVENTS || timeout_ms < 0 || unsent > CHUNK;
  struct pollfd sources[ALL] = {
      [JUDGE_ALIVE] = {STDIN_FILENO, POLLIN, 0},
      [SIGNALS] = {judge.signals, POLLIN, 0},
      [ORDERS] = {judge.orders[0], POLLIN, 0},
      [TO_JUDGE] = {sends_now && unsent ? STDOUT_FILENO : -1, POLLOUT, 0},
  };
  // Joined sides read each other's output, so we only drain a side that has outlived the other.
  int is_joined = job->route == JOINED;
  list_side(sources + PROGRAM, program, has_room,
            is_joined ? !referee->running : job->route != DIRECT && queued(&referee->input) < CHUNK);
  list_side(sources + REFEREE, referee, has_room, is_joined ? !program->running : queued(&program->input) < MAX_QUEUED);
  poll(sources, ALL, timeout_ms);
  if (sources[JUDGE_ALIVE].revents) judge.gone = 1;
  if (sources[SIGNALS].revents) take_signal(job);
  else if (program->is_traced || referee->is_traced) reap(job);
  if (sources[ORDERS].revents) take_order(job);
  serve_side(job, sources + PROGRAM, program);
  serve_side(job, sources + REFEREE, referee);
  flush(&program->input);
  flush(&referee->input);
  if (sends_now) flush(&judge.events);
}
