// Landlock lets a process change the mode, owner and times of any file. So those calls come here, and never run:
// on its own files we set the mode ourselves and pass over the rest, and on any other file they are refused.
#pragma once
#include "job.h"
#include <fcntl.h>
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

enum { NONE = -1, FCHMODAT2 = 452 };

// Which of a call's arguments is a descriptor, a path and a mode.
typedef struct { int number, descriptor, path, mode; } Shape;

static const Shape METADATA_CALLS[] = {
    {SYS_fchmod, 0, NONE, 1},    {SYS_fchmodat, 0, 1, 2},    {FCHMODAT2, 0, 1, 2},
    {SYS_fchown, 0, NONE, NONE}, {SYS_fchownat, 0, 1, NONE}, {SYS_utimensat, 0, 1, NONE},
#ifdef SYS_chmod
    {SYS_chmod, NONE, 0, 1},     {SYS_chown, NONE, 0, NONE},  {SYS_lchown, NONE, 0, NONE},
    {SYS_utime, NONE, 0, NONE},  {SYS_utimes, NONE, 0, NONE}, {SYS_futimesat, 0, 1, NONE},
#endif
};

// The kernel's seccomp_notif, seccomp_notif_resp and seccomp_notif_addfd.
typedef struct { uint64_t id; uint32_t pid, flags; int32_t number; uint32_t architecture; uint64_t from, arguments[6]; } Call;
typedef struct { uint64_t id; int64_t value; int32_t error; uint32_t flags; } Answer;
typedef struct { uint64_t id; uint32_t flags, source, wanted, new_flags; } Gift;

// Opens the file that a call means. We act on this descriptor, so that nothing can be swapped after the check.
static int target_of(const Call *call, const Shape *shape) {
  char name[64], path[PATH_MAX] = "";
  if (shape->path != NONE && call->arguments[shape->path]) {
    snprintf(name, sizeof name, "/proc/%u/mem", call->pid);
    int memory = open(name, O_RDONLY | O_CLOEXEC);
    ssize_t length = pread(memory, path, sizeof path - 1, call->arguments[shape->path]);
    shut(&memory);
    if (length <= 0) return -1;
  }
  int descriptor = shape->descriptor == NONE ? AT_FDCWD : (int)call->arguments[shape->descriptor];
  if (descriptor == AT_FDCWD) snprintf(name, sizeof name, "/proc/%u/cwd", call->pid);
  else snprintf(name, sizeof name, "/proc/%u/fd/%d", call->pid, descriptor);
  int base = open(name, O_PATH | O_CLOEXEC);
  if (!*path) return base;
  int target = openat(base, path, O_PATH | O_CLOEXEC);
  shut(&base);
  return target;
}

static int is_under(const char *path, const char *folder) {
  char real[PATH_MAX];
  return realpath(folder, real) && !strncmp(path, real, strlen(real)) && path[strlen(real)] == '/';
}

// Returns 0 or an error number.
static int carry_out(const Call *call, const Shape *shape, int target, const Command *command) {
  char link[64], path[PATH_MAX] = "";
  struct stat found;
  snprintf(link, sizeof link, "/proc/self/fd/%d", target);
  if (readlink(link, path, sizeof path - 1) < 0 || fstat(target, &found)) return errno;
  int is_own = is_under(path, command->folder);
  for (char **folder = command->writes; *folder; folder++) is_own |= is_under(path, *folder);
  if (!is_own) return EPERM;
  // We must stay able to measure and remove it.
  mode_t kept = S_ISDIR(found.st_mode) ? 0700 : 0400;
  return shape->mode != NONE && chmod(link, (call->arguments[shape->mode] & 0777) | kept) ? errno : 0;
}

// tmpfile() asks for a nameless file in /tmp, whatever TMPDIR says. It gets one in the process's own folder.
static void give_nameless_file(const Side *side, const Call *call, Answer *answer) {
  int file = open(side->command.folder, O_TMPFILE | O_RDWR | O_CLOEXEC, 0600);
  Gift gift = {.id = call->id, .source = file, .new_flags = call->arguments[2] & O_CLOEXEC};
  int given = file < 0 ? -1 : ioctl(side->calls, _IOW('!', 3, Gift), &gift);
  if (given < 0) answer->error = -errno;
  else answer->value = given;
  shut(&file);
}

static void answer_call(Side *side) {
  Call call = {0};
  if (ioctl(side->calls, _IOWR('!', 0, Call), &call)) return;
  Answer answer = {.id = call.id};
  if (call.number == SYS_openat) give_nameless_file(side, &call, &answer);
  else {
    const Shape *shape = METADATA_CALLS;
    while (shape->number != call.number) shape++;
    int target = target_of(&call, shape);
    answer.error = target < 0 ? -errno : -carry_out(&call, shape, target, &side->command);
    shut(&target);
  }
  ioctl(side->calls, _IOWR('!', 1, Answer), &answer);
}
