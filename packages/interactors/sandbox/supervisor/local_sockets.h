// Lets a side's processes talk through Unix sockets in its own folders, and through no others. Python's multiprocessing
// needs them for a Manager, and from 3.14 for every Pool. Landlock decides where a socket may be made, but not
// which one may be connected to, so we connect on the caller's behalf.
#pragma once
#include "caller.h"
#include "usage.h"
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/un.h>

// A socket's address, with room for the NUL that the longest path lacks.
typedef struct {
  struct sockaddr_un address;
  char end;
} SocketName;

// Returns 0 if the address of a bind or connect is a path. An abstract name is shared by the whole machine.
static int read_socket_name(const Call *call, SocketName *name) {
  socklen_t size = call->arguments[2];
  memset(name, 0, sizeof *name);
  if (size > sizeof name->address || read_argument(call, 1, &name->address, size)) return -1;
  return name->address.sun_family == AF_UNIX && name->address.sun_path[0] ? 0 : -1;
}

static void answer_bind(const Side *side, const Call *call) {
  SocketName name;
  if (read_socket_name(call, &name)) reply(side, call, -EACCES);
  else let_through(side, call);
}

// Puts a socket that is connected to `server` in place of the caller's. Returns 0, or a negated error number.
static int replace_socket(const Side *side, const Call *call, int server) {
  enum { AT_WANTED_NUMBER = 1, OCTAL = 8 };
  char folder[64], descriptor[16];
  snprintf(folder, sizeof folder, "/proc/%u/fdinfo", call->pid);
  snprintf(descriptor, sizeof descriptor, "%d", (int)call->arguments[0]);
  const char *line = strstr(read_proc(folder, descriptor), "flags:");
  if (!line) return -EBADF;
  int flags = strtol(line + strlen("flags:"), NULL, OCTAL);
  struct sockaddr_un address = {.sun_family = AF_UNIX};
  strcpy(address.sun_path, path_of(server));
  int client = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
  AddDescriptor request = {call->id, AT_WANTED_NUMBER, client, call->arguments[0], flags & O_CLOEXEC};
  int failed = connect(client, (struct sockaddr *)&address, sizeof address) ||
               fcntl(client, F_SETFL, flags & O_NONBLOCK) || ioctl(side->calls, ADD_DESCRIPTOR, &request) < 0;
  int result = failed ? -errno : 0;
  close_fd(&client);
  return result;
}

static void do_nothing(int signal) { (void)signal; }

// Does the same for a traced caller, which cannot be given a descriptor. We take a copy of its socket and connect that.
static int connect_traced_socket(const Call *call, int server) {
  enum { PIDFD_OPEN = 434, PIDFD_GETFD = 438, PATIENCE_US = 1000 };
  struct sockaddr_un address = {.sun_family = AF_UNIX};
  strcpy(address.sun_path, path_of(server));
  int process = syscall(PIDFD_OPEN, read_status(call->pid, "Tgid"), 0);
  int client = syscall(PIDFD_GETFD, process, (int)call->arguments[0], 0);
  // The caller decides whether its socket blocks, so a timer interrupts a wait for the server's backlog.
  sigaction(SIGALRM, &(struct sigaction){.sa_handler = do_nothing}, NULL);
  setitimer(ITIMER_REAL, &(struct itimerval){{0, PATIENCE_US}, {0, PATIENCE_US}}, NULL);
  int result = connect(client, (struct sockaddr *)&address, sizeof address) ? -errno : 0;
  setitimer(ITIMER_REAL, &(struct itimerval){0}, NULL);
  close_fd(&client);
  close_fd(&process);
  return result == -EINTR ? -EAGAIN : result;
}

// We must never block, so a call whose server has a full backlog is deferred.
static void answer_connect(Side *side, const Call *call) {
  SocketName name;
  int result = -EACCES;
  if (read_socket_name(call, &name) == 0) {
    int server = open_as_caller(call, AT_FDCWD, name.address.sun_path);
    if (server < 0) result = -errno;
    else if (is_own_file(side, server))
      result = side->is_traced ? connect_traced_socket(call, server) : replace_socket(side, call, server);
    close_fd(&server);
  }
  if (result != -EAGAIN) return reply(side, call, result);
  side->deferred = realloc(side->deferred, (side->deferred_count + 1) * sizeof *call);
  if (!side->deferred) exit(1);
  side->deferred[side->deferred_count++] = *call;
}

static void retry_connects(Side *side) {
  Call *calls = side->deferred;
  int count = side->deferred_count;
  side->deferred = NULL;
  side->deferred_count = 0;
  for (int index = 0; index < count; index++)
    if (is_waiting(side, &calls[index])) answer_connect(side, &calls[index]);
  free(calls);
}
