// Landlock lets a process change the mode, owner and times of any file. So those calls come here, and never run:
// on its own files we set the mode ourselves and pass over the rest, and on any other file they are refused.
#pragma once
#include "caller.h"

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

// Opens the file that a call means.
static int target_of(const Call *call, const Shape *shape) {
  char path[PATH_MAX] = "";
  int has_path = shape->path != NONE && call->arguments[shape->path];
  if (has_path && read_argument(call, shape->path, path, sizeof path - 1)) return -1;
  return open_as_caller(call, shape->descriptor == NONE ? AT_FDCWD : (int)call->arguments[shape->descriptor], path);
}

// Returns 0 or an error number.
static int carry_out(const Side *side, const Call *call, const Shape *shape, int target) {
  struct stat found;
  if (fstat(target, &found)) return errno;
  if (!is_own_file(side, target)) return EPERM;
  // We must stay able to measure and remove it.
  mode_t kept = S_ISDIR(found.st_mode) ? 0700 : 0400;
  return shape->mode != NONE && chmod(name_of(target), (call->arguments[shape->mode] & 0777) | kept) ? errno : 0;
}

static void answer_metadata(const Side *side, const Call *call, const Shape *shape) {
  int target = target_of(call, shape);
  reply(side, call, target < 0 ? -errno : -carry_out(side, call, shape, target));
  shut(&target);
}

// tmpfile() asks for a nameless file in /tmp, whatever TMPDIR says. It gets one in the process's own folder.
static void give_nameless_file(const Side *side, const Call *call) {
  int file = open(side->command.folder, O_TMPFILE | O_RDWR | O_CLOEXEC, 0600);
  Gift gift = {.id = call->id, .source = file, .new_flags = call->arguments[2] & O_CLOEXEC};
  int given = file < 0 ? -1 : ioctl(side->calls, GIVE_DESCRIPTOR, &gift);
  reply(side, call, given < 0 ? -errno : given);
  shut(&file);
}
