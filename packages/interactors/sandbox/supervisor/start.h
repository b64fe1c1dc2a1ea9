// Starts a side: its pipes, its limits and, unless it is the user's own command, its confinement.
#pragma once
#include "seccomp.h"
#include "tracing.h"
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>

// The exit code of a command that could not be started, as in a shell.
enum { NOT_STARTED = 127 };

// Makes a side's pipes. We keep one end of each, and the side's own ends are put in `ends`.
static void connect_side(Side *side, int ends[2]) {
  int input[2], output[2];
  if (pipe2(input, O_CLOEXEC) || pipe2(output, O_CLOEXEC)) exit(1);
  fcntl(input[1], F_SETFL, O_NONBLOCK);
  fcntl(output[0], F_SETFL, O_NONBLOCK);
  side->input.descriptor = input[1];
  side->output = output[0];
  ends[0] = input[0];
  ends[1] = output[1];
}

// The referee gets our ends of the program's pipes. We keep its input open, so that it ends only when we say.
static void join_sides(Job *job, const int program_ends[2], int referee_ends[2]) {
  Side *program = &job->program, *referee = &job->referee;
  referee->input.descriptor = fcntl(program_ends[1], F_DUPFD_CLOEXEC, 0);
  referee->output = fcntl(program_ends[0], F_DUPFD_CLOEXEC, 0);
  referee_ends[0] = fcntl(program->output, F_DUPFD_CLOEXEC, 0);
  referee_ends[1] = program->input.descriptor;
  program->input.descriptor = -1;
  for (int end = 0; end < 2; end++) fcntl(referee_ends[end], F_SETFL, 0);
  // The pipe holds as much as a relay would queue.
  fcntl(referee->output, F_SETPIPE_SZ, MAX_QUEUED);
}

static void set_limit(int resource, rlim_t value, int lowers_hard_limit) {
  struct rlimit limit;
  getrlimit(resource, &limit);
  limit.rlim_cur = value < limit.rlim_max ? value : limit.rlim_max;
  if (lowers_hard_limit) limit.rlim_max = limit.rlim_cur;
  setrlimit(resource, &limit);
}

// Root keeps only the right to read whatever Landlock allows, which may be another user's.
static int drop_privileges(void) {
  enum { DAC_READ_SEARCH = 1 << 2 };
  CapabilityHeader header = {.version = CAPABILITY_VERSION_3};
  Capabilities held[CAPABILITY_WORDS] = {0};
  syscall(SYS_capget, &header, held);
  Capabilities kept[CAPABILITY_WORDS] = {{held[0].effective & DAC_READ_SEARCH, held[0].permitted & DAC_READ_SEARCH, 0}};
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || syscall(SYS_capset, &header, kept);
}

// The message by which a new process says that it is confined. It carries the seccomp listener, if there is one.
typedef struct {
  char byte;
  struct iovec part;
  struct msghdr message;
  union {
    struct cmsghdr header;
    char room[CMSG_SPACE(sizeof(int))];
  } control;
} ReadyMessage;

static struct msghdr *init_message(ReadyMessage *ready, int has_descriptor) {
  *ready = (ReadyMessage){.part = {&ready->byte, 1}, .message = {.msg_iov = &ready->part, .msg_iovlen = 1}};
  if (!has_descriptor) return &ready->message;
  ready->message.msg_control = &ready->control;
  ready->message.msg_controllen = sizeof ready->control;
  return &ready->message;
}

static int confine(const Side *side, int channel) {
  ReadyMessage ready;
  int calls;
  int lacks_temp = side->command.rights == RUN && !side->temp;
  if (drop_privileges() || restrict_files(side) || restrict_calls(&calls, lacks_temp)) return -1;
  init_message(&ready, calls >= 0);
  ready.control.header =
      (struct cmsghdr){.cmsg_len = CMSG_LEN(sizeof calls), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
  memcpy(CMSG_DATA(&ready.control.header), &calls, sizeof calls);
  if (sendmsg(channel, &ready.message, 0) != 1) return -1;
  // Without a listener, the supervisor sends a byte once it traces us.
  return calls >= 0 || read(channel, &ready.byte, 1) == 1 ? 0 : -1;
}

static void await_confinement(Side *side, int channel) {
  ReadyMessage ready;
  char path[32];
  snprintf(path, sizeof path, "/proc/%d", side->pid);
  side->proc = open(path, O_PATH | O_CLOEXEC);
  if (recvmsg(channel, init_message(&ready, 1), MSG_CMSG_CLOEXEC) != 1) side->cause = "unconfined";
  else if (ready.control.header.cmsg_len) memcpy(&side->calls, CMSG_DATA(&ready.control.header), sizeof(int));
  else if (start_tracing(side->pid) == 0 && write(channel, "", 1) == 1) side->is_traced = 1;
  else side->cause = "unconfined";
}

// Runs in the new process, and returns only if it fails.
static void exec_command(const Side *side, int channel) {
  const Command *command = &side->command;
  if (side->temp && enter_temp(side->temp)) return;
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  set_limit(RLIMIT_STACK, command->stack_kb * 1024, 0);
  set_limit(RLIMIT_CORE, 0, 1);
  if (command->rights != FREE) set_limit(RLIMIT_FSIZE, command->folder_bytes + 1, 1);
  environ = command->variables;
  if (side->temp && needs_short_home(command)) setenv("TMPDIR", SHORT_HOME, 1);
  if (chdir(command->cwd) || (channel >= 0 && confine(side, channel))) return;
  execvp(command->words[0], command->words);
}

// Starts a side's process. `input` and `output` become its streams, and are closed here.
static void start(Side *side, int input, int output, enum Route route) {
  int errors[2], channel[2] = {-1, -1};
  if (side->command.rights != FREE && can_confine() && socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, channel))
    exit(1);
  if (channel[0] >= 0) hold_paths(side);
  if (pipe2(errors, O_CLOEXEC) || (side->pid = fork()) < 0) exit(1);
  if (side->pid == 0) {
    dup2(input, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(errors[1], STDERR_FILENO);
    // Node may have made them non-blocking, which no program expects.
    for (int own = 0; own < 3 && route == TERMINAL; own++) {
      dup2(TERMINAL_STDIN + own, own);
      fcntl(own, F_SETFL, fcntl(own, F_GETFL) & ~O_NONBLOCK);
    }
    // Its session tells the referee's orphans from the program's.
    if (route == RELAY || route == JOINED) setsid();
    exec_command(side, channel[1]);
    perror(side->command.words[0]);
    _exit(NOT_STARTED);
  }
  close(input);
  close(output);
  close(errors[1]);
  close_fd(&channel[1]);
  side->running = side->task_bound = 1;
  side->errors = errors[0];
  fcntl(side->errors, F_SETFL, O_NONBLOCK);
  if (channel[0] >= 0) await_confinement(side, channel[0]);
  close_fd(&channel[0]);
}
