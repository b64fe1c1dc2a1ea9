// Landlock lets a process change the mode, owner and times of any file. So those calls come here, and never run:
// on its own files we set the mode ourselves and ignore the rest, and on any other file they are refused.
#pragma once
#include "caller.h"

enum { NONE = -1, FCHMODAT2 = 452 };

// A call's number, and the indexes of the arguments that hold its descriptor, path and mode.
typedef struct {
  int number, descriptor, path, mode;
} CallShape;

static const CallShape METADATA_CALLS[] = {
    {SYS_fchmod, 0, NONE, 1},    {SYS_fchmodat, 0, 1, 2},     {FCHMODAT2, 0, 1, 2},
    {SYS_fchown, 0, NONE, NONE}, {SYS_fchownat, 0, 1, NONE},  {SYS_utimensat, 0, 1, NONE},
#ifdef SYS_chmod
    {SYS_chmod, NONE, 0, 1},     {SYS_chown, NONE, 0, NONE},  {SYS_lchown, NONE, 0, NONE},
    {SYS_utime, NONE, 0, NONE},  {SYS_utimes, NONE, 0, NONE}, {SYS_futimesat, 0, 1, NONE},
#endif
};

// Opens the file that a call names.
static int target_of(const Call *call, const CallShape *shape) {
  char path[PATH_MAX] = "";
  int has_path = shape->path != NONE && call->arguments[shape->path];
  if (has_path && read_argument(call, shape->path, path, sizeof path - 1)) return -1;
  return open_as_caller(call, shape->descriptor == NONE ? AT_FDCWD : (int)call->arguments[shape->descriptor], path);
}

// Does the call's work on the target. Returns 0 or an error number.
static int change_metadata(const Side *side, const Call *call, const CallShape *shape, int target) {
  struct stat found;
  if (fstat(target, &found)) return errno;
  if (!is_own_file(side, target)) return EPERM;
  // These rights are kept, so that we can still measure and remove the file.
  mode_t kept = S_ISDIR(found.st_mode) ? S_IRWXU : S_IRUSR;
  return shape->mode != NONE && chmod(path_of(target), (call->arguments[shape->mode] & 0777) | kept) ? errno : 0;
}

static void answer_metadata(const Side *side, const Call *call, const CallShape *shape) {
  int target = target_of(call, shape);
  reply(side, call, target < 0 ? -errno : -change_metadata(side, call, shape, target));
  close_fd(&target);
}

// tmpfile() asks for a nameless file in /tmp, whatever TMPDIR says. It gets one in the process's own folder.
static void give_nameless_file(const Side *side, const Call *call) {
  int file = open(side->command.folder, O_TMPFILE | O_RDWR | O_CLOEXEC, 0600);
  AddDescriptor request = {.id = call->id, .source = file, .new_flags = call->arguments[2] & O_CLOEXEC};
  int given = file < 0 ? -1 : ioctl(side->calls, ADD_DESCRIPTOR, &request);
  reply(side, call, given < 0 ? -errno : given);
  close_fd(&file);
}
