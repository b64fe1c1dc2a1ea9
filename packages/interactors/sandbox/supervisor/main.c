// Runs one job after another on real pipes: confines it, measures it and ends it when it passes a cap. Linux only.
// Node cannot do this itself: it has no wait4, pipe or Landlock, and its event loop is slow for a dialogue.
//
//   supervisor JUDGE_THREAD_PROC_DIR IDLE_MARK    serves supervised.ts until its own input closes
//   supervisor                                    exits with 0 if this system can confine
#define _GNU_SOURCE
#include "start.h"
#include "watchdog.h"

// Kills every process outside the tree of `excluded`, and then collects what the side had written.
static void finish(Job *job, Side *side, pid_t excluded) {
  Usage killing = {.excluded = excluded, .signal = SIGKILL};
  while (reap(job) && (side->running || !excluded || !job->referee.running)) {
    kill(-side->pid, SIGKILL);
    if (!job->referee.running) killing.excluded = 0;
    walk_tree(getpid(), UNSHARED, &killing);
    poll(&(struct pollfd){judge.signals, POLLIN, 0}, 1, 1);
  }
  if (excluded) walk_tree(getpid(), UNSHARED, &killing);
  while (take_errors(job, side)) continue;
  while (job->route != DIRECT && job->route != JOINED && take_output(job, side)) continue;
  close_fd(&side->output);
  close_fd(&side->errors);
  close_fd(&side->calls);
  close_fd(&side->proc);
  close_fd(&side->input.descriptor);
  release(&side->input);
  release_paths(side);
  free(side->deferred);
  side->deferred = NULL;
  side->deferred_count = 0;
}

// The stack that a command got, if the system's hard limit made that less than it asked for. Otherwise 0.
static long capped_stack_kb(const Command *command) {
  struct rlimit limit;
  getrlimit(RLIMIT_STACK, &limit);
  return limit.rlim_max / 1024 < (rlim_t)command->stack_kb ? (long)(limit.rlim_max / 1024) : 0;
}

// Sends the fields that `endingOf` in supervised.ts reads.
static void report(char kind, const Side *side) {
  char text[128];
  int signal = WIFSIGNALED(side->status) ? WTERMSIG(side->status) : 0;
  int code = signal ? 0 : WEXITSTATUS(side->status);
  int limit = strcmp(side->cause, "processes") ? 0 : process_limit(side);
  int length = sprintf(text, "%s %d %d %ld %ld %d %d %ld", side->cause, code, signal, side->cpu_us, side->peak_kb,
                       limit, side->was_refused_temp, capped_stack_kb(&side->command));
  emit(kind, text, length);
}

// Offers the judge the program's pipes, and waits for its order. Returns whether one came.
static int await_job(Job *job) {
  char text[64];
  emit(EVENT_PIPES, text,
       sprintf(text, "%d %d %d", judge.orders[1], job->program.input.descriptor, job->program.output));
  // Orders that came too late for the last job must not touch this one.
  Job ignored = {.program = NO_SIDE, .referee = NO_SIDE};
  while (!ignored.fields && !judge.gone) serve(&ignored, -1);
  release(&judge.events);
  job->fields = ignored.fields;
  return !judge.gone;
}

// `ends` are the program's own ends of its input and output pipes.
static void run_job(Job *job, int ends[2]) {
  Side *program = &job->program, *referee = &job->referee;
  if (job->route == REDIRECT) {
    close(ends[0]);
    ends[0] = open(job->input_path, O_RDONLY | O_CLOEXEC);
    // The old file is removed and not truncated, because ext4 syncs a truncated file as soon as it is closed.
    struct stat old;
    if (lstat(job->output_path, &old) == 0 && S_ISREG(old.st_mode)) unlink(job->output_path);
    job->file.descriptor = open(job->output_path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (ends[0] < 0 || job->file.descriptor < 0) program->cause = "disk";
  }
  job->folder_at_start = folder_size(program);
  // A build keeps the real /tmp, as a compiler reaches the user's headers through folders that it is not given.
  if (program->command.rights == RUN && can_confine()) program->temp = own_temp_for(&program->command, NULL);
  if (referee->command.rights == RUN && can_confine()) referee->temp = own_temp_for(&referee->command, program->temp);
  int referee_ends[2] = {-1, -1};
  if (job->route == JOINED) join_sides(job, ends, referee_ends);
  start(program, ends[0], ends[1], job->route);
  if (job->route == RELAY) connect_side(referee, referee_ends);
  if (referee_ends[0] >= 0) start(referee, referee_ends[0], referee_ends[1], job->route);
  watch_program(job);
  finish(job, program, referee->pid);
  if (!strcmp(program->cause, "exit") && has_filled_folder(job, 0)) program->cause = "folder";
  if (!referee->pid) return;
  watch_referee(job);
  finish(job, referee, 0);
}

static void serve_job(void) {
  int ends[2];
  Job job = {.program = NO_SIDE, .referee = NO_SIDE, .file.descriptor = -1};
  connect_side(&job.program, ends);
  if (!await_job(&job)) return;
  read_job(&job);
  run_job(&job, ends);
  if (judge.gone) return;
  Queue *tail = &job.stderr_tail;
  if (queued(tail)) emit(EVENT_STDERR, tail->bytes + tail->start, queued(tail));
  if (job.referee.pid) report(EVENT_REFEREE_ENDING, &job.referee);
  report(EVENT_ENDING, &job.program);
  release_temp(job.program.temp);
  release_temp(job.referee.temp);
  close_fd(&job.file.descriptor);
  release(&job.file);
  release(tail);
  free_command(&job.program.command);
  free_command(&job.referee.command);
  free(job.fields);
}

int main(int count, char **words) {
  int calls;
  if (count == 1) return !can_confine() || drop_privileges() || restrict_calls(&calls, 0);
  for (int own = 0; own < 3; own++) fcntl(TERMINAL_STDIN + own, F_SETFD, FD_CLOEXEC);
  if (count != 3 || pipe2(judge.orders, O_CLOEXEC)) return 2;
  judge.thread = words[1];
  judge.idle_mark = words[2];
  sigset_t handled;
  sigemptyset(&handled);
  const int names[] = {SIGCHLD, SIGPIPE, SIGXFSZ, SIGINT, SIGTERM, SIGHUP};
  EACH (index, names) sigaddset(&handled, names[index]);
  sigprocmask(SIG_BLOCK, &handled, NULL);
  judge.signals = signalfd(-1, &handled, SFD_CLOEXEC);
  fcntl(STDOUT_FILENO, F_SETFL, O_NONBLOCK);
  prctl(PR_SET_CHILD_SUBREAPER, 1); // Descendants that detach themselves stay ours to find.
  system_paths(); // This is done early, while the judge is still busy.
  while (!judge.gone) serve_job();
  return 0;
}
