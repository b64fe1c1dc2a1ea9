// Answers a system call that seccomp has suspended, and finds the files that its arguments name.
#pragma once
#include "own_temp.h"
#include <sys/ioctl.h>
#include <sys/ptrace.h>
#include <sys/uio.h>
#include <sys/user.h>

// The kernel's seccomp_notif, seccomp_notif_resp and seccomp_notif_addfd.
typedef struct Call {
  uint64_t id;
  uint32_t pid, flags;
  int32_t number;
  uint32_t architecture;
  uint64_t from, arguments[6];
} Call;
typedef struct {
  uint64_t id;
  int64_t value;
  int32_t error;
  uint32_t flags;
} Answer;
typedef struct {
  uint64_t id;
  uint32_t flags, source, wanted, new_flags;
} AddDescriptor;

#define RECEIVE_CALL _IOWR('!', 0, Call)
#define SEND_ANSWER _IOWR('!', 1, Answer)
#define CHECK_CALL _IOW('!', 2, uint64_t)
#define ADD_DESCRIPTOR _IOW('!', 3, AddDescriptor)

static void resume_traced(pid_t thread) { syscall(SYS_ptrace, PTRACE_CONT, thread, 0L, 0L); }

// Makes a thread that ptrace has stopped skip its call, by giving it the number -1, and return `result`.
// Returns 0 on success.
static int skip_traced_call(pid_t thread, long result) {
  enum { GET_REGISTERS = 0x4204, SET_REGISTERS, GENERAL_SET = 1, ARM_CALL_NUMBER_SET = 0x404 };
#if defined __x86_64__ || defined __aarch64__
  struct user_regs_struct registers;
  struct iovec general = {&registers, sizeof registers};
  if (syscall(SYS_ptrace, GET_REGISTERS, thread, (long)GENERAL_SET, &general)) return -1;
#ifdef __x86_64__
  registers.orig_rax = -1;
  registers.rax = result;
#else
  struct iovec number = {&(int){-1}, sizeof(int)};
  if (syscall(SYS_ptrace, SET_REGISTERS, thread, (long)ARM_CALL_NUMBER_SET, &number)) return -1;
  registers.regs[0] = result;
#endif
  return syscall(SYS_ptrace, SET_REGISTERS, thread, (long)GENERAL_SET, &general);
#else
  (void)thread, (void)result;
  return -1;
#endif
}

// Ends a call without running it. `result` is its return value, or a negated error number.
static void reply(const Side *side, const Call *call, int result) {
  Answer answer = {.id = call->id, .value = result < 0 ? 0 : result, .error = result < 0 ? result : 0};
  if (!side->is_traced) ioctl(side->calls, SEND_ANSWER, &answer);
  else if (skip_traced_call(call->pid, result) == 0) resume_traced(call->pid);
}

// Lets the kernel run a call as it was made.
static void let_through(const Side *side, const Call *call) {
  enum { CONTINUE = 1 };
  if (side->is_traced) resume_traced(call->pid);
  else ioctl(side->calls, SEND_ANSWER, &(Answer){.id = call->id, .flags = CONTINUE});
}

// False once the caller was interrupted or killed, after which its id may name another process.
static int is_waiting(const Side *side, const Call *call) {
  return side->is_traced || ioctl(side->calls, CHECK_CALL, &call->id) == 0;
}

static int open_memory(const Call *call, int mode) {
  char name[64];
  snprintf(name, sizeof name, "/proc/%u/mem", call->pid);
  return open(name, mode | O_CLOEXEC);
}

// Copies what an argument points to, or as much of it as is there. Returns 0 if any bytes were copied.
static int read_argument(const Call *call, int argument, void *bytes, size_t size) {
  int memory = open_memory(call, O_RDONLY);
  ssize_t length = pread(memory, bytes, size, call->arguments[argument]);
  close_fd(&memory);
  return length > 0 ? 0 : -1;
}

// Opens a path as the caller sees it, from one of its descriptors or AT_FDCWD. An empty path means that descriptor.
// We check and act on the result, so that nothing can be swapped after the check.
static int open_as_caller(const Call *call, int descriptor, const char *path) {
  char name[64];
  if (*path == '/') snprintf(name, sizeof name, "/proc/%u/root", call->pid);
  else if (descriptor == AT_FDCWD) snprintf(name, sizeof name, "/proc/%u/cwd", call->pid);
  else snprintf(name, sizeof name, "/proc/%u/fd/%d", call->pid, descriptor);
  int base = open(name, O_PATH | O_CLOEXEC);
  path += strspn(path, "/");
  if (!*path) return base;
  int target = openat(base, path, O_PATH | O_CLOEXEC);
  close_fd(&base);
  return target;
}

// A path to a file that was opened with O_PATH. The text is valid until the next call.
static const char *path_of(int descriptor) {
  static char name[32];
  snprintf(name, sizeof name, "/proc/self/fd/%d", descriptor);
  return name;
}

// Whether the real path lies strictly below the folder.
static int is_under(const char *path, const char *folder) {
  char real[PATH_MAX];
  return realpath(folder, real) && is_within(path, real) && strcmp(path, real);
}

// Whether the file lies in a folder that the side may write.
static int is_own_file(const Side *side, int file) {
  char path[PATH_MAX] = "";
  struct stat found;
  if (readlink(path_of(file), path, sizeof path - 1) < 0 || fstat(file, &found)) return 0;
  int is_temp_folder = temp_folder_of(path) >= 0 && !strcmp(path, temp_folder(temp_folder_of(path)));
  int is_own = is_under(path, side->command.folder) || (is_in_temp(side->temp, &found) && !is_temp_folder);
  for (char **folder = side->command.writes; *folder; folder++) is_own |= is_under(path, *folder);
  return is_own;
}
