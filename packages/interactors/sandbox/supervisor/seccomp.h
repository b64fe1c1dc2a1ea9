// Refuses the system calls that would reach past a confined process in ways that Landlock does not see.
#pragma once
#include "landlock.h"
#include "metadata.h"
#include "process_limit.h"
#include "signals.h"
#include <linux/filter.h>
#include <sys/socket.h>

#if defined __x86_64__
enum { ARCHITECTURE = (int)0xc000003e };
#elif defined __aarch64__
enum { ARCHITECTURE = (int)0xc00000b7 };
#else
enum { ARCHITECTURE = 0 };
#endif

enum { NUMBER_AT = 0, ARCHITECTURE_AT = 4, ARGUMENTS_AT = 16 };
enum { KILL = (int)0x80000000, REFUSE = 0x00050000, ASK = 0x7fc00000, PERMIT = 0x7fff0000 };
enum { PIDFD_SEND_SIGNAL = 424, IO_URING_SETUP, OPENAT2 = 437, FIRST_UNREVIEWED = 463 };

static const int FORBIDDEN[] = {
    SYS_truncate, PIDFD_SEND_SIGNAL, SYS_ioprio_set, MOUNT_SETATTR,
    // Stores that outlive a process, or hold the user's keys.
    SYS_shmget, SYS_shmat, SYS_shmctl, SYS_msgget, SYS_msgsnd, SYS_msgrcv, SYS_msgctl, SYS_semget, SYS_semop,
    SYS_semtimedop, SYS_semctl, SYS_mq_open, SYS_mq_unlink, SYS_add_key, SYS_request_key, SYS_keyctl,
};

// Libraries know how to do without these. io_uring would get round the filter, and fallocate round the bound on sizes.
static const int UNSUPPORTED[] = {
    SYS_fallocate, SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr,
};

// Runtimes call these on their own threads, which cannot be told from other processes. They pass, and do nothing.
static const int SCHEDULING[] = {SYS_sched_setaffinity, SYS_sched_setscheduler, SYS_sched_setparam, SYS_sched_setattr};

// FS_IOC_SETFLAGS, FS_IOC_FSSETXATTR, TIOCSTI, and the two that choose who gets SIGIO.
static const unsigned FORBIDDEN_IOCTLS[] = {0x40086602, 0x401c5820, 0x5412, 0x8901, 0x8902};

typedef struct { struct sock_filter steps[512]; unsigned short length; } Filter;

static void step(Filter *filter, unsigned short code, unsigned value, int skip_if_so, int skip_if_not) {
  filter->steps[filter->length++] = (struct sock_filter){code, skip_if_so, skip_if_not, value};
}

static void on_call(Filter *filter, int call, unsigned answer) {
  step(filter, BPF_JMP | BPF_JEQ, call, 0, 1);
  step(filter, BPF_RET, answer, 0, 0);
}

// Answers a call whose argument, under the mask, has this value. Any other goes on to the later rules.
static void on_argument(Filter *filter, int call, int argument, unsigned mask, unsigned value, unsigned answer) {
  step(filter, BPF_JMP | BPF_JEQ, call, 0, 5);
  step(filter, BPF_LD | BPF_ABS, ARGUMENTS_AT + 8 * argument, 0, 0);
  step(filter, BPF_ALU | BPF_AND, mask, 0, 0);
  on_call(filter, value, answer);
  step(filter, BPF_LD | BPF_ABS, NUMBER_AT, 0, 0);
}

// What older versions of Landlock leave open: signals to any process, and emptying a file that may only be read.
static void make_up_for_version(Filter *filter, int can_ask) {
  if (landlock_version() >= SCOPED_VERSION) return;
  EACH(index, SIGNALLING) {
    on_argument(filter, SIGNALLING[index], 0, ~0, getpid(), PERMIT);
    on_call(filter, SIGNALLING[index], can_ask ? ASK : REFUSE | EPERM);
  }
  on_argument(filter, SYS_fcntl, 1, ~0, F_SETOWN, REFUSE | EPERM);
  on_argument(filter, SYS_fcntl, 1, ~0, F_SETOWN_EX, REFUSE | EPERM);
  on_call(filter, OPENAT2, REFUSE | ENOSYS);
  for (unsigned mode = O_RDONLY; mode <= O_ACCMODE; mode += O_ACCMODE) {
    on_argument(filter, SYS_openat, 2, O_ACCMODE | O_TRUNC, mode | O_TRUNC, REFUSE | EACCES);
#ifdef SYS_open
    on_argument(filter, SYS_open, 1, O_ACCMODE | O_TRUNC, mode | O_TRUNC, REFUSE | EACCES);
#endif
  }
}

// The calls that calls.h lets through or makes itself. They are left out where nobody can be asked.
static void ask_about_more(Filter *filter, int lacks_temp) {
  EACH(index, STARTING_CALLS) on_call(filter, STARTING_CALLS[index], ASK);
  on_argument(filter, SYS_rt_sigaction, 0, ~0, SIGCHLD, ASK);
  on_call(filter, SYS_bind, ASK);
  on_call(filter, SYS_connect, ASK);
  if (!lacks_temp) return;
  on_argument(filter, SYS_openat, 2, O_CREAT, O_CREAT, ASK);
  on_call(filter, SYS_mkdirat, ASK);
#ifdef SYS_open
  on_argument(filter, SYS_open, 1, O_CREAT, O_CREAT, ASK);
  on_call(filter, SYS_creat, ASK);
  on_call(filter, SYS_mkdir, ASK);
#endif
}

// Only a stream of the Unix family can be made, as it leads nowhere without `connect`. Any other kind could send to a name.
static void restrict_sockets(Filter *filter, int can_ask) {
  enum { TYPE_BITS = 0xf };
  on_argument(filter, SYS_socketpair, 1, 0xb, SOCK_STREAM, PERMIT);
  on_call(filter, SYS_socketpair, REFUSE | EACCES);
  if (can_ask) {
    unsigned short start = filter->length;
    step(filter, BPF_JMP | BPF_JEQ, SYS_socket, 0, 0);
    step(filter, BPF_LD | BPF_ABS, ARGUMENTS_AT, 0, 0);
    on_argument(filter, AF_UNIX, 1, TYPE_BITS, SOCK_STREAM, PERMIT);
    step(filter, BPF_RET, REFUSE | EACCES, 0, 0);
    // Any other call jumps over these steps.
    filter->steps[start].jf = filter->length - start - 1;
  } else on_call(filter, SYS_socket, REFUSE | EACCES);
}

static void write_filter(Filter *filter, int can_ask, int lacks_temp) {
  filter->length = 0;
  step(filter, BPF_LD | BPF_ABS, ARCHITECTURE_AT, 0, 0);
  step(filter, BPF_JMP | BPF_JEQ, ARCHITECTURE, 1, 0);
  step(filter, BPF_RET, KILL, 0, 0);
  step(filter, BPF_LD | BPF_ABS, NUMBER_AT, 0, 0);
  step(filter, BPF_JMP | BPF_JGE, FIRST_UNREVIEWED, 0, 1);
  step(filter, BPF_RET, REFUSE | ENOSYS, 0, 0);
  on_call(filter, IO_URING_SETUP, REFUSE | ENOSYS);
  EACH(index, FORBIDDEN) on_call(filter, FORBIDDEN[index], REFUSE | EACCES);
  EACH(index, UNSUPPORTED) on_call(filter, UNSUPPORTED[index], REFUSE | EOPNOTSUPP);
  EACH(index, METADATA_CALLS) on_call(filter, METADATA_CALLS[index].number, ASK);
  on_argument(filter, SYS_openat, 2, O_TMPFILE, O_TMPFILE, ASK);
  EACH(index, FORBIDDEN_IOCTLS) on_argument(filter, SYS_ioctl, 1, ~0, FORBIDDEN_IOCTLS[index], REFUSE | EPERM);
  EACH(index, SCHEDULING) on_call(filter, SCHEDULING[index], REFUSE | 0);
  on_argument(filter, SYS_prlimit64, 0, ~0, 0, PERMIT);
  on_call(filter, SYS_prlimit64, REFUSE | EPERM);
  on_call(filter, SYS_setpriority, REFUSE | EPERM);
  restrict_sockets(filter, can_ask);
  make_up_for_version(filter, can_ask);
  if (can_ask) ask_about_more(filter, lacks_temp);
  step(filter, BPF_RET, PERMIT, 0, 0);
}

static int can_confine(void) { return ARCHITECTURE != 0 && landlock_version() > 0; }

static int load_filter(int can_ask, int lacks_temp) {
  enum { SET_FILTER = 1, KEEP_SPECULATION = 4, NEW_LISTENER = 8 };
  Filter filter;
  write_filter(&filter, can_ask, lacks_temp);
  struct sock_fprog program = {filter.length, filter.steps};
  return syscall(SYS_seccomp, SET_FILTER, KEEP_SPECULATION | (can_ask ? NEW_LISTENER : 0), &program);
}

// Binds this process and all that it starts. Returns 0 if it did; `calls` is where calls.h then hears of them.
// `lacks_temp` is for a run that could not be given its own /tmp.
static int restrict_calls(int *calls, int lacks_temp) {
  *calls = load_filter(1, lacks_temp);
  // Some containers hold the one listener that a process may have. The calls of metadata.h then fail, and processes
  // are counted only when the run is sampled.
  return *calls >= 0 ? 0 : errno == EBUSY ? load_filter(0, lacks_temp) : -1;
}
