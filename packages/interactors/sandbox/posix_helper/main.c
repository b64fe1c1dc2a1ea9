// Runs one program on macOS or another POSIX system, and reports the CPU time and peak memory that wait4 gives for it.
// Node can neither read those figures nor set a child's limits. This helper confines nothing.
//
//   helper STACK_KB FILE_BYTES INPUT COMMAND...
//   helper                                        exits with 0, to show that it runs
//
// FILE_BYTES bounds each file that the program writes, unless it is 0. INPUT is "pipe", "terminal" or a file's full
// path. Descriptor 3 is a socket to posix.ts. We write two lines to it: the program's process id, and later its
// figures. When the other end closes, as it does however the judge dies, the program's process group is killed.
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/types.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CONTROL = 3, CHUNK = 65536 };
enum { STACK_WORD = 1, FILE_BYTES_WORD, INPUT_WORD, COMMAND_WORD };
// The exit code of a command that could not be started, as in a shell.
enum { NOT_STARTED = 127 };

// The unit of ru_maxrss is a byte on macOS, and a kilobyte elsewhere.
#ifdef __APPLE__
enum { MAXRSS_PER_KB = 1024 };
#else
enum { MAXRSS_PER_KB = 1 };
#endif

static void fail(const char *what) {
  perror(what);
  _exit(NOT_STARTED);
}

static pid_t fork_or_fail(void) {
  pid_t pid = fork();
  if (pid < 0) fail("fork");
  return pid;
}

static void close_standard_streams(int kept) {
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
    if (stream != kept) close(stream);
}

static void copy_until_end(int from, int to) {
  static char bytes[CHUNK];
  for (ssize_t length; (length = read(from, bytes, CHUNK)) > 0;) {
    for (ssize_t sent = 0, more; sent < length; sent += more)
      if ((more = write(to, bytes + sent, length - sent)) < 0) return;
  }
}

// Node gives a child sockets, which Linux cannot open as /dev/stdin or /dev/stdout. So a stream is replaced by a real
// pipe, and a process of its own copies between the two.
static void replace_with_pipe(int stream) {
  int ends[2];
  if (pipe(ends)) fail("pipe");
  int is_input = stream == STDIN_FILENO;
  int programs_end = ends[is_input ? 0 : 1];
  int copiers_end = ends[is_input ? 1 : 0];
  if (fork_or_fail() == 0) {
    close_standard_streams(stream);
    close(CONTROL);
    close(programs_end);
    if (is_input) copy_until_end(stream, copiers_end);
    else copy_until_end(copiers_end, stream);
    _exit(0);
  }
  dup2(programs_end, stream);
  close(programs_end);
  close(copiers_end);
}

static void connect_streams(const char *input) {
  // Node may have made the streams non-blocking, which no program expects.
  for (int stream = STDIN_FILENO; stream <= CONTROL; stream++)
    fcntl(stream, F_SETFL, fcntl(stream, F_GETFL) & ~O_NONBLOCK);
  if (!strcmp(input, "terminal")) return;
  replace_with_pipe(STDOUT_FILENO);
  if (!strcmp(input, "pipe")) {
    replace_with_pipe(STDIN_FILENO);
    return;
  }
  int file = open(input, O_RDONLY);
  if (file < 0) fail(input);
  dup2(file, STDIN_FILENO);
  close(file);
}

static rlim_t within_hard_limit(int resource, rlim_t wanted) {
  struct rlimit limit;
  return getrlimit(resource, &limit) == 0 && limit.rlim_max < wanted ? limit.rlim_max : wanted;
}

static void set_limit(int resource, rlim_t wanted) {
  struct rlimit limit;
  if (getrlimit(resource, &limit)) return;
  limit.rlim_cur = within_hard_limit(resource, wanted);
  setrlimit(resource, &limit);
}

static pid_t start_program(char **command, rlim_t stack_bytes, rlim_t file_bytes) {
  pid_t pid = fork_or_fail();
  // Both processes set the group, so that it exists whichever of them runs first.
  setpgid(pid, pid);
  if (pid > 0) return pid;
  close(CONTROL);
  set_limit(RLIMIT_STACK, stack_bytes);
  set_limit(RLIMIT_CORE, 0);
  if (file_bytes > 0) set_limit(RLIMIT_FSIZE, file_bytes + 1);
  execvp(command[0], command);
  fail(command[0]);
  return -1;
}

// Starts a process that kills the program's group once the judge closes the control socket.
static pid_t start_guard(pid_t program) {
  pid_t pid = fork();
  if (pid > 0) return pid;
  char byte;
  while (pid == 0 && read(CONTROL, &byte, 1) > 0) continue;
  kill(-program, SIGKILL);
  _exit(0);
}

static long long microseconds(struct timeval time) { return time.tv_sec * 1000000LL + time.tv_usec; }

int main(int count, char **words) {
  if (count <= COMMAND_WORD) return 0;
  rlim_t stack_bytes = strtoull(words[STACK_WORD], NULL, 10) * 1024;
  connect_streams(words[INPUT_WORD]);
  pid_t program = start_program(words + COMMAND_WORD, stack_bytes, strtoull(words[FILE_BYTES_WORD], NULL, 10));
  close_standard_streams(-1);
  pid_t guard = start_guard(program);
  signal(SIGPIPE, SIG_IGN);
  dprintf(CONTROL, "%ld\n", (long)program);

  int status = 0;
  struct rusage used;
  while (wait4(program, &status, 0, &used) < 0)
    if (errno != EINTR) return 1;
  kill(-program, SIGKILL);
  kill(guard, SIGKILL);
  waitpid(guard, NULL, 0);

  int signal_number = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  int code = signal_number ? 0 : WEXITSTATUS(status);
  long long cpu_us = microseconds(used.ru_utime) + microseconds(used.ru_stime);
  long long stack_kb = within_hard_limit(RLIMIT_STACK, stack_bytes) / 1024;
  dprintf(CONTROL, "%d %d %lld %ld %lld\n", code, signal_number, cpu_us, (long)used.ru_maxrss / MAXRSS_PER_KB,
          stack_kb);
  return 0;
}
