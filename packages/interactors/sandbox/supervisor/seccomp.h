// Refuses the system calls that would reach past a confined process in ways that Landlock does not see.
#pragma once
#include "landlock.h"
#include "metadata.h"
#include "process_limit.h"
#include "signals.h"
#include <sys/socket.h>

// The kernel's AUDIT_ARCH value for this machine, or 0 if the filter has not been written for it.
#if defined __x86_64__
enum { ARCHITECTURE = (int)0xc000003e };
#elif defined __aarch64__
enum { ARCHITECTURE = (int)0xc00000b7 };
#else
enum { ARCHITECTURE = 0 };
#endif

// Offsets in the kernel's seccomp_data.
enum { NUMBER_AT = 0, ARCHITECTURE_AT = 4, ARGUMENTS_AT = 16 };
// What a filter can return. REFUSE is joined with an error number. NOTIFY and TRACE suspend a call until we answer it.
enum { KILL = (int)0x80000000, REFUSE = 0x00050000, NOTIFY = 0x7fc00000, TRACE = 0x7ff00000, PERMIT = 0x7fff0000 };
enum { PIDFD_SEND_SIGNAL = 424, IO_URING_SETUP, OPENAT2 = 437, FIRST_UNREVIEWED = 463 };

static const int FORBIDDEN[] = {
    SYS_truncate,
    PIDFD_SEND_SIGNAL,
    SYS_ioprio_set,
    MOUNT_SETATTR,
    // These reach stores that outlive a process, or hold the user's keys.
    SYS_shmget,
    SYS_shmat,
    SYS_shmctl,
    SYS_msgget,
    SYS_msgsnd,
    SYS_msgrcv,
    SYS_msgctl,
    SYS_semget,
    SYS_semop,
    SYS_semtimedop,
    SYS_semctl,
    SYS_mq_open,
    SYS_mq_unlink,
    SYS_add_key,
    SYS_request_key,
    SYS_keyctl,
};

// These are refused as unsupported, which libraries expect. io_uring would get round the filter, and fallocate round
// the bound on sizes.
static const int UNSUPPORTED[] = {
    SYS_fallocate, SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr,
};

// Runtimes call these on their own threads, which cannot be told from other processes. They pass, and do nothing.
static const int SCHEDULING[] = {SYS_sched_setaffinity, SYS_sched_setscheduler, SYS_sched_setparam, SYS_sched_setattr};

// FS_IOC_SETFLAGS, FS_IOC_FSSETXATTR, TIOCSTI, and the two that choose who gets SIGIO.
static const unsigned FORBIDDEN_IOCTLS[] = {0x40086602, 0x401c5820, 0x5412, 0x8901, 0x8902};

// Classic BPF is written out here, since a system with musl often lacks the kernel's headers.
enum { LOAD_WORD = 0x20, AND_WITH = 0x54, JUMP_IF_EQUAL = 0x15, JUMP_IF_AT_LEAST = 0x35, RETURN = 0x06 };

// The kernel's sock_filter.
typedef struct {
  uint16_t code;
  uint8_t skip_if_so, skip_if_not;
  uint32_t value;
} Step;

typedef struct {
  Step steps[512];
  unsigned short length;
  int range; // The range of calls whose rules are being written. Rules for other calls are left out.
} Filter;

// As it loads a filter, the kernel tries it on every call. Through one long list of rules that is a tenth of a trivial
// run, so the calls are split by number into ranges, and each call meets only the rules of its range.
enum { CALLS_PER_RANGE = 32 };

static int is_in_range(const Filter *filter, int call) { return call / CALLS_PER_RANGE == filter->range; }

static void add_step(Filter *filter, unsigned short code, unsigned value, int skip_if_so, int skip_if_not) {
  filter->steps[filter->length++] = (Step){code, skip_if_so, skip_if_not, value};
}

// Answers if the word that was loaded last has this value.
static void on_value(Filter *filter, unsigned value, unsigned answer) {
  add_step(filter, JUMP_IF_EQUAL, value, 0, 1);
  add_step(filter, RETURN, answer, 0, 0);
}

// Answers if an argument, under the mask, has this value.
static void on_masked(Filter *filter, int argument, unsigned mask, unsigned value, unsigned answer) {
  add_step(filter, LOAD_WORD, ARGUMENTS_AT + sizeof(uint64_t) * argument, 0, 0);
  add_step(filter, AND_WITH, mask, 0, 0);
  on_value(filter, value, answer);
}

static void on_call(Filter *filter, int call, unsigned answer) {
  if (is_in_range(filter, call)) on_value(filter, call, answer);
}

// Answers a call whose argument, under the mask, has this value. Any other goes on to the later rules.
static void on_argument(Filter *filter, int call, int argument, unsigned mask, unsigned value, unsigned answer) {
  enum { STEPS_BELOW = 5 };
  if (!is_in_range(filter, call)) return;
  add_step(filter, JUMP_IF_EQUAL, call, 0, STEPS_BELOW);
  on_masked(filter, argument, mask, value, answer);
  add_step(filter, LOAD_WORD, NUMBER_AT, 0, 0);
}

// Closes what older versions of Landlock leave open: signals to any process, and emptying a file that may only be read.
static void restrict_for_old_landlock(Filter *filter, unsigned suspend) {
  // This is not O_ACCMODE, which includes O_PATH in musl.
  enum { ACCESS_BITS = 3 };
  if (landlock_version() >= SCOPED_VERSION) return;
  EACH (index, SIGNALLING) {
    on_argument(filter, SIGNALLING[index], 0, ~0, getpid(), PERMIT);
    on_call(filter, SIGNALLING[index], suspend);
  }
  on_argument(filter, SYS_fcntl, 1, ~0, F_SETOWN, REFUSE | EPERM);
  on_argument(filter, SYS_fcntl, 1, ~0, F_SETOWN_EX, REFUSE | EPERM);
  on_call(filter, OPENAT2, REFUSE | ENOSYS);
  for (unsigned mode = O_RDONLY; mode <= ACCESS_BITS; mode += ACCESS_BITS) {
    on_argument(filter, SYS_openat, 2, ACCESS_BITS | O_TRUNC, mode | O_TRUNC, REFUSE | EACCES);
#ifdef SYS_open
    on_argument(filter, SYS_open, 1, ACCESS_BITS | O_TRUNC, mode | O_TRUNC, REFUSE | EACCES);
#endif
  }
}

// The calls that calls.h counts, notes or makes itself. `suspend` is NOTIFY or TRACE.
static void add_supervised_calls(Filter *filter, unsigned suspend, int lacks_temp) {
  EACH (index, METADATA_CALLS) on_call(filter, METADATA_CALLS[index].number, suspend);
  EACH (index, STARTING_CALLS) on_call(filter, STARTING_CALLS[index], suspend);
  on_call(filter, SYS_bind, suspend);
  on_call(filter, SYS_connect, suspend);
  // A signal cannot interrupt a fork that ptrace has stopped.
  if (suspend == NOTIFY) on_argument(filter, SYS_rt_sigaction, 0, ~0, SIGCHLD, NOTIFY);
  if (!lacks_temp) return;
  on_argument(filter, SYS_openat, 2, O_CREAT, O_CREAT, suspend);
  on_call(filter, SYS_mkdirat, suspend);
#ifdef SYS_open
  on_argument(filter, SYS_open, 1, O_CREAT, O_CREAT, suspend);
  on_call(filter, SYS_creat, suspend);
  on_call(filter, SYS_mkdir, suspend);
#endif
}

// Only a stream of the Unix family can be made, as it leads nowhere without `connect`. Any other kind could send to a
// name.
static void restrict_sockets(Filter *filter) {
  // The second mask does not tell SOCK_SEQPACKET from SOCK_STREAM, and so lets both through.
  enum { TYPE_BITS = 0xf, CONNECTED_TYPE_BITS = 0xb };
  on_argument(filter, SYS_socketpair, 1, CONNECTED_TYPE_BITS, SOCK_STREAM, PERMIT);
  on_call(filter, SYS_socketpair, REFUSE | EACCES);
  if (!is_in_range(filter, SYS_socket)) return;
  unsigned short start = filter->length;
  add_step(filter, JUMP_IF_EQUAL, SYS_socket, 0, 0);
  add_step(filter, LOAD_WORD, ARGUMENTS_AT, 0, 0);
  add_step(filter, JUMP_IF_EQUAL, AF_UNIX, 1, 0);
  add_step(filter, RETURN, REFUSE | EACCES, 0, 0);
  on_masked(filter, 1, TYPE_BITS, SOCK_STREAM, PERMIT);
  add_step(filter, RETURN, REFUSE | EACCES, 0, 0);
  // Any other call jumps over these steps.
  filter->steps[start].skip_if_not = filter->length - start - 1;
}

static void add_rules(Filter *filter, int has_listener, int lacks_temp) {
  on_call(filter, IO_URING_SETUP, REFUSE | ENOSYS);
  EACH (index, FORBIDDEN) on_call(filter, FORBIDDEN[index], REFUSE | EACCES);
  EACH (index, UNSUPPORTED) on_call(filter, UNSUPPORTED[index], REFUSE | EOPNOTSUPP);
  on_argument(filter, SYS_openat, 2, O_TMPFILE, O_TMPFILE, has_listener ? NOTIFY : REFUSE | EOPNOTSUPP);
  EACH (index, FORBIDDEN_IOCTLS) on_argument(filter, SYS_ioctl, 1, ~0, FORBIDDEN_IOCTLS[index], REFUSE | EPERM);
  EACH (index, SCHEDULING) on_call(filter, SCHEDULING[index], REFUSE | 0);
  on_argument(filter, SYS_prlimit64, 0, ~0, 0, PERMIT);
  on_call(filter, SYS_prlimit64, REFUSE | EPERM);
  on_call(filter, SYS_setpriority, REFUSE | EPERM);
  restrict_sockets(filter);
  unsigned suspend = has_listener ? NOTIFY : TRACE;
  restrict_for_old_landlock(filter, suspend);
  add_supervised_calls(filter, suspend, lacks_temp);
  add_step(filter, RETURN, PERMIT, 0, 0);
}

static void write_filter(Filter *filter, int has_listener, int lacks_temp) {
  filter->length = 0;
  add_step(filter, LOAD_WORD, ARCHITECTURE_AT, 0, 0);
  add_step(filter, JUMP_IF_EQUAL, ARCHITECTURE, 1, 0);
  add_step(filter, RETURN, KILL, 0, 0);
  add_step(filter, LOAD_WORD, NUMBER_AT, 0, 0);
  for (filter->range = 0; filter->range * CALLS_PER_RANGE < FIRST_UNREVIEWED; filter->range++) {
    int end = (filter->range + 1) * CALLS_PER_RANGE;
    unsigned short start = filter->length;
    add_step(filter, JUMP_IF_AT_LEAST, end < FIRST_UNREVIEWED ? end : FIRST_UNREVIEWED, 0, 0);
    add_rules(filter, has_listener, lacks_temp);
    // A later call jumps over this range's steps.
    filter->steps[start].skip_if_so = filter->length - start - 1;
  }
  add_step(filter, RETURN, REFUSE | ENOSYS, 0, 0);
}

static int can_confine(void) { return ARCHITECTURE != 0 && landlock_version() > 0; }

static int load_filter(int has_listener, int lacks_temp) {
  enum { SET_FILTER = 1, KEEP_SPECULATION = 4, NEW_LISTENER = 8 };
  Filter filter;
  write_filter(&filter, has_listener, lacks_temp);
  struct {
    unsigned short length;
    Step *steps;
  } program = {filter.length, filter.steps};
  return syscall(SYS_seccomp, SET_FILTER, KEEP_SPECULATION | (has_listener ? NEW_LISTENER : 0), &program);
}

// Restricts this process and all that it starts. Returns 0 on success, and puts the listener for calls.h in `calls`.
// `lacks_temp` is for a run that could not be given its own /tmp.
static int restrict_calls(int *calls, int lacks_temp) {
  *calls = load_filter(1, lacks_temp);
  // If another program holds the listener, `calls` stays -1 and the process must be traced: see tracing.h.
  return *calls >= 0 ? 0 : errno == EBUSY ? load_filter(0, lacks_temp) : -1;
}
