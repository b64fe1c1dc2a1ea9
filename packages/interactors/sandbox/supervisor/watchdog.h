// Decides when each side is over, and why.
#pragma once
#include "event_loop.h"
#include "usage.h"
#include <time.h>

// How long a referee has to notice the end of an idle game.
enum { REACTION_MS = 1000 };
// A longer gap between two samples means that we were suspended or starved, which is not the program's wait.
enum { LONGEST_TICK_MS = 5 * TICK_MS };
// How long a referee that is blocked on its empty input is watched before it is stopped.
enum { READING_PATIENCE_MS = 2 };

// Milliseconds in which the program could not run. `idle` and `served` start anew whenever bytes move.
typedef struct {
  long idle, idle_in_all; // The other side could not run either.
  long served, served_in_all; // The referee was at work.
  long long judge_ran; // The CPU time of the judge's thread at the last sample.
} Waits;

static long now_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000L + now.tv_nsec / 1000000;
}

static int has_unread_bytes(int descriptor) {
  int count = 0;
  return ioctl(descriptor, FIONREAD, &count) == 0 && count > 0;
}

static Usage usage_of_referee(const Side *referee) {
  Usage usage = {0};
  if (referee->running) walk_tree(referee->pid, UNSHARED, &usage);
  usage.busy |= usage.sleeping;
  return usage;
}

static long long folder_size(const Side *side) {
  return side->command.rights == FREE ? 0 : bytes_in(AT_FDCWD, side->command.folder, 0);
}

static int has_filled_folder(const Job *job, long unnamed_bytes) {
  const Command *command = &job->program.command;
  long long elsewhere = unnamed_bytes + temp_bytes(job->program.temp);
  return command->rights != FREE &&
         folder_size(&job->program) + elsewhere - job->folder_at_start > command->folder_bytes;
}

static int has_referee_rejected(const Job *job) {
  if (!job->referee.pid || job->referee.running) return 0;
  int status = job->referee.status;
  int code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  return code != job->accept_codes[0] && code != job->accept_codes[1];
}

// Marks the place in the program's output at which it went idle, and closes its input to see what it never flushed.
static void mark_idle(Job *job) {
  char path[64];
  snprintf(path, sizeof path, "/proc/self/fd/%d", job->program.output);
  struct pollfd output = {job->program.output, 0, 0};
  int is_open = job->program.output >= 0 && poll(&output, 1, 0) == 0;
  int writer = is_open && job->route == DIRECT ? open(path, O_WRONLY | O_NONBLOCK) : -1;
  if (writer >= 0) dprintf(writer, "%s", judge.idle_mark);
  else if (is_open) emit(EVENT_IDLE, "", 0);
  close_fd(&writer);
  job->idle = 1;
  release(&job->program.input);
  close_fd(&job->program.input.descriptor);
}

// Time in which the program can run, or bytes are on their way, is no wait.
static void count_waits(Job *job, Waits *waits, int is_busy, long passed) {
  Side *program = &job->program, *referee = &job->referee;
  int other_busy = usage_of_referee(referee).busy;
  if (job->route == DIRECT || job->route == EVENTS) {
    long long ran = atoll(read_proc(judge.thread, "schedstat"));
    other_busy = read_stat(judge.thread)[0] != 'S';
    job->moved |= ran != waits->judge_ran;
    waits->judge_ran = ran;
  }
  int to_relay = (has_unread_bytes(program->output) && !queued(&referee->input)) ||
                 (has_unread_bytes(referee->output) && !queued(&program->input));
  int in_transit = queued(&judge.events) || (to_relay && job->route != JOINED);
  long idle = !is_busy && !other_busy && !in_transit ? passed : 0;
  long served = !is_busy && other_busy && referee->running ? passed : 0;
  waits->idle = job->moved ? 0 : waits->idle + idle;
  waits->served = job->moved ? 0 : waits->served + served;
  waits->idle_in_all += idle;
  waits->served_in_all += served;
  job->moved = 0;
}

// Measures the program, and ends it if it has passed a cap.
static void sample(Job *job, Waits *waits, long passed) {
  Side *program = &job->program, *referee = &job->referee;
  const Caps *caps = &job->caps;
  flush(&judge.events);
  // Children of a referee that has gone may hold its output open.
  if (referee->pid && !referee->running && !has_unread_bytes(referee->output)) close_fd(&referee->output);
  Usage usage = {.excluded = referee->pid, .measures = 1, .temp = program->temp, .cpu_ms = program->cpu_us / 1000};
  usage.is_rough = program->command.rights == BUILD; // A compiler's cap is generous, and a walk would slow it.
  walk_tree(getpid(), UNSHARED, &usage);
  if (usage.memory_kb > program->peak_kb) program->peak_kb = usage.memory_kb;
  if (job->route == JOINED) {
    job->moved |= job->written != usage.written - job->stderr_bytes;
    job->written = usage.written - job->stderr_bytes;
  }
  count_waits(job, waits, usage.busy, passed);
  // A referee that keeps answering does not hang: it is the program that asks without end.
  int sleeps = waits->idle_in_all > caps->asleep_ms || waits->served_in_all > caps->asleep_ms + caps->referee_ms;

  // A command without the seccomp filter has no other limit on its processes.
  if (usage.tasks > process_limit(program)) program->cause = "processes";
  else if (has_filled_folder(job, usage.unnamed_bytes)) program->cause = "folder";
  else if (job->written > caps->output_bytes + MAX_QUEUED) program->cause = "output";
  else if (usage.memory_kb > caps->memory_kb) program->cause = "memory";
  else if (usage.cpu_ms > caps->cpu_ms) program->cause = "cpu";
  else if (sleeps) program->cause = "asleep";
  else if (waits->served > caps->referee_ms) {
    program->cause = "exit";
    referee->cause = "cpu";
  } else if (job->route != REDIRECT && waits->idle >= caps->idle_ms) mark_idle(job);
}

static void watch_program(Job *job) {
  Side *program = &job->program, *referee = &job->referee;
  Waits waits = {.judge_ran = -1};
  for (long sampled = now_ms(), sample_ms = 0; !program->cause;) {
    serve(job, TICK_MS);
    long passed = now_ms() - sampled;
    int is_over = job->cancelled || judge.gone || has_referee_rejected(job) || referee->cause || !program->running;
    if (!program->cause && (is_over || (job->idle && passed > GRACE_MS))) program->cause = job->idle ? "idle" : "exit";
    // The input is closed after a tick's delay, or the program could crash on its end just before the referee rejects.
    if (referee->pid && referee->output < 0 && !has_referee_rejected(job) && (!referee->running || passed >= TICK_MS)) {
      program->input.closing = 1;
      flush(&program->input);
    }
    // A sample of hundreds of processes outlasts a tick, and their calls and bytes must still be served in between.
    if (program->cause || job->idle || passed < TICK_MS + sample_ms) continue;
    sampled += passed;
    sample(job, &waits, passed < LONGEST_TICK_MS ? passed : LONGEST_TICK_MS);
    sample_ms = now_ms() - sampled;
  }
}

// Only a program that ended well shows the referee the end of its output. After any other, the referee may still
// reject the bytes that it was sent, and is stopped once it waits for more. So it never matters who exits first.
static void watch_referee(Job *job) {
  Side *program = &job->program, *referee = &job->referee;
  int clean = !strcmp(program->cause, "exit") && program->status == 0 && program->cpu_us <= job->cpu_limit_ms * 1000 &&
              program->peak_kb <= job->memory_limit_kb;
  referee->input.closing = clean || job->idle;
  flush(&referee->input);
  job->moved = 0;
  for (long started = now_ms(), sampled = 0, active = started; !referee->cause && referee->running && !judge.gone;) {
    serve(job, clean ? TICK_MS : 1);
    long now = now_ms();
    if (now - started > job->caps.referee_ms) referee->cause = !clean && job->moved ? "stopped" : "cpu";
    if (clean || now == sampled) continue;
    sampled = now;
    Usage usage = usage_of_referee(referee);
    if (usage.busy || has_unread_bytes(referee->output)) active = now;
    long patience = usage.reading && !has_unread_bytes(referee->input.descriptor) ? READING_PATIENCE_MS : GRACE_MS;
    // After an idle game, a referee that ignores the end of its input was not waiting for the program.
    if (job->idle && now - started > REACTION_MS) referee->cause = active > started ? "stopped" : "cpu";
    if (!job->idle && now - active > patience) referee->cause = "stopped";
  }
  int has_failed = referee->cause && strcmp(referee->cause, "stopped");
  if (!referee->running && !has_failed) referee->cause = job->idle ? "stopped" : "exit";
}
