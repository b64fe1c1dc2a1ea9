// Gives a run its own /tmp and /dev/shm: two empty file systems of bounded size, in a mount namespace.
// Making and removing a namespace costs as much as a whole trivial run, so one that a run left untouched serves the
// next run too. One that was touched is dropped, and its files with it.
#pragma once
#include "bind_list.h"
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdint.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/vfs.h>
#include <sys/wait.h>

// These calls are in Linux 5.12, but not in the C libraries of its time.
enum { OPEN_TREE = 428, MOVE_MOUNT = 429, MOUNT_SETATTR = 442 };
enum { CLONE_TREE = 1, WHOLE_TREE = 0x8000, FROM_DESCRIPTOR = 4, ATTRIBUTE_READ_ONLY = 1 };

// The file systems are a little larger than the limit, so that we can see when a run has passed it.
enum { SPARE_BYTES = 65536, MAX_TEMP_FILES = 65536, TEMP_MODE = 01777 };

typedef struct OwnTemp {
  char *folder; // The folder of the runs that it serves, or NULL while there is no namespace.
  long bytes;
  BindList binds;
  int user_namespace; // -1 where we may mount without one.
  int mount_namespace, root, roots[TEMP_FOLDERS];
  dev_t devices[TEMP_FOLDERS];
} OwnTemp;

// The arguments of the kernel's capget and capset.
enum { CAPABILITY_VERSION_3 = 0x20080522, CAPABILITY_WORDS = 2 };
typedef struct {
  uint32_t version, pid;
} CapabilityHeader;
typedef struct {
  uint32_t effective, permitted, inheritable;
} Capabilities;

static int write_text(const char *path, const char *text) {
  int file = open(path, O_WRONLY | O_CLOEXEC);
  int failed = write(file, text, strlen(text)) < 0;
  close_fd(&file);
  return failed;
}

// The user keeps their ids in the new namespace, and gains the right to mount there.
static int unshare_as_user(void) {
  char users[64], groups[64];
  sprintf(users, "%1$u %1$u 1", geteuid());
  sprintf(groups, "%1$u %1$u 1", getegid());
  return unshare(CLONE_NEWUSER | CLONE_NEWNS) || write_text("/proc/self/setgroups", "deny") ||
         write_text("/proc/self/uid_map", users) || write_text("/proc/self/gid_map", groups);
}

// Root may mount, except in a container. It then needs no user namespace, where it could not read others' files.
static int may_mount(void) {
  enum { SYS_ADMIN = 1 << 21 };
  CapabilityHeader header = {.version = CAPABILITY_VERSION_3};
  Capabilities held[CAPABILITY_WORDS] = {0};
  return syscall(SYS_capget, &header, held) == 0 && (held[0].effective & SYS_ADMIN);
}

// MS_SLAVE keeps our mounts from spreading to the rest of the machine.
static int unshare_mounts(void) {
  if (may_mount() ? unshare(CLONE_NEWNS) : unshare_as_user()) return -1;
  return mount(NULL, "/", NULL, MS_REC | MS_SLAVE, NULL);
}

// Landlock lets the run write anywhere below its /tmp, so only the mount keeps a mounted file from being changed.
static int bind_mount(const int real_folders[], const char *path, enum EntryKind kind) {
  int index = temp_folder_of(path);
  const char *inside = path + strlen(temp_folder(index)) + 1;
  uint64_t attributes[4] = {kind == READ_ONLY ? ATTRIBUTE_READ_ONLY : 0};
  int tree = syscall(OPEN_TREE, real_folders[index], inside, CLONE_TREE | WHOLE_TREE);
  int failed = tree < 0 ||
               syscall(MOUNT_SETATTR, tree, "", AT_EMPTY_PATH | WHOLE_TREE, attributes, sizeof attributes) ||
               syscall(MOVE_MOUNT, tree, "", AT_FDCWD, path, FROM_DESCRIPTOR);
  close_fd(&tree);
  return failed;
}

static int make_entry(enum EntryKind kind, const char *path, const char *detail) {
  int failed = 0;
  if (kind == FOLDER) failed = mkdir(path, TEMP_MODE);
  if (kind == EMPTY_FILE) failed = mknod(path, S_IFREG, 0);
  if (kind == LINK) failed = symlink(detail, path);
  return failed && errno != EEXIST;
}

// Every folder starts with the time 0, by which `is_untouched` sees any later change. Mounts come last, so that
// nothing is made or stamped in the user's real folders. Returns 0 if all went well.
static int fill_namespace(const OwnTemp *temp) {
  enum { MAKE, STAMP, MOUNT, STAGES };
  static const struct timespec NEVER[2];
  int real_folders[TEMP_FOLDERS];
  char options[96];
  sprintf(options, "size=%ld,nr_inodes=%d,mode=%o", temp->bytes + SPARE_BYTES, MAX_TEMP_FILES, TEMP_MODE);
  umask(0);
  for (int index = 0; index < TEMP_FOLDERS; index++) {
    const char *path = temp_folder(index);
    if (!*path) continue;
    real_folders[index] = open(path, O_PATH);
    if (mount("tmpfs", path, "tmpfs", MS_NOSUID | MS_NODEV, options) || utimensat(AT_FDCWD, path, NEVER, 0)) return -1;
  }
  for (int stage = MAKE; stage < STAGES; stage++) {
    for (char *cursor = temp->binds.text; cursor < temp->binds.text + temp->binds.length;) {
      enum EntryKind kind = *cursor++;
      const char *path = next_text(&cursor), *detail = next_text(&cursor);
      if (stage == MAKE && make_entry(kind, path, detail)) return -1;
      if (stage == STAMP && kind == FOLDER && utimensat(AT_FDCWD, path, NEVER, 0)) return -1;
      if (stage == MOUNT && (kind == READ_ONLY || kind == WRITABLE) && bind_mount(real_folders, path, kind)) return -1;
    }
  }
  return 0;
}

static int open_in_process(pid_t pid, const char *name, const char *rest) {
  char path[PATH_MAX];
  snprintf(path, sizeof path, "/proc/%d/%s%s", pid, name, rest);
  return open(path, O_RDONLY | O_CLOEXEC);
}

// Opens what keeps a helper's namespace alive after the helper has gone. Returns 0 if all of it was opened.
static int hold_namespace(OwnTemp *temp, pid_t helper) {
  if (!may_mount()) temp->user_namespace = open_in_process(helper, "ns/user", "");
  temp->mount_namespace = open_in_process(helper, "ns/mnt", "");
  temp->root = open_in_process(helper, "root", "");
  for (int index = 0; index < TEMP_FOLDERS; index++) {
    struct stat found;
    if (!*temp_folder(index)) continue;
    temp->roots[index] = open_in_process(helper, "root", temp_folder(index));
    if (fstat(temp->roots[index], &found)) return -1;
    temp->devices[index] = found.st_dev;
  }
  return temp->mount_namespace < 0 || temp->root < 0;
}

// A helper process makes the namespace, because a half-made one cannot be left: Ubuntu 24.04 lets a user enter one,
// and then refuses the rest. Returns 0 if it was made.
static int make_namespace(OwnTemp *temp) {
  enum { FORBIDDEN_HERE = 1, FAILED };
  static int is_forbidden;
  int status = 0;
  pid_t helper = is_forbidden ? -1 : fork();
  if (helper == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (unshare_mounts()) _exit(FORBIDDEN_HERE);
    if (fill_namespace(temp)) _exit(FAILED);
    _exit(raise(SIGSTOP));
  }
  if (helper < 0 || waitpid(helper, &status, WUNTRACED) < 0) return -1;
  is_forbidden = WIFEXITED(status) && WEXITSTATUS(status) == FORBIDDEN_HERE;
  if (!WIFSTOPPED(status)) return -1;
  int failed = hold_namespace(temp, helper);
  kill(helper, SIGKILL);
  waitpid(helper, NULL, 0);
  return failed;
}

static void drop_temp(OwnTemp *temp) {
  if (!temp->folder) return;
  for (int index = 0; index < TEMP_FOLDERS; index++) close_fd(&temp->roots[index]);
  close_fd(&temp->root);
  close_fd(&temp->mount_namespace);
  close_fd(&temp->user_namespace);
  free(temp->folder);
  free(temp->binds.text);
  temp->folder = NULL;
}

// A solution and its checker run in turn, each in a folder of its own, so each keeps a namespace.
static OwnTemp *slot_for(const char *folder, const OwnTemp *in_use) {
  enum { SLOTS = 2 };
  static OwnTemp slots[SLOTS];
  for (OwnTemp *slot = slots; slot < slots + SLOTS; slot++)
    if (slot != in_use && slot->folder && !strcmp(slot->folder, folder)) return slot;
  return in_use == &slots[0] || (!in_use && slots[0].folder) ? &slots[1] : &slots[0];
}

// The namespace for this command, or NULL if it can have none. `in_use` is the other side's.
static OwnTemp *own_temp_for(const Command *command, const OwnTemp *in_use) {
  BindList binds = {0};
  OwnTemp *temp = slot_for(command->folder, in_use);
  int can_have_one = list_binds(&binds, command) == 0;
  int fits = temp->folder && temp->bytes == command->folder_bytes && temp->binds.length == binds.length &&
             (binds.length == 0 || !memcmp(temp->binds.text, binds.text, binds.length));
  if (!can_have_one || fits) {
    free(binds.text);
    return can_have_one ? temp : NULL;
  }
  drop_temp(temp);
  *temp = (OwnTemp){.folder = strdup(command->folder),
                    .bytes = command->folder_bytes,
                    .binds = binds,
                    .user_namespace = -1,
                    .mount_namespace = -1,
                    .root = -1,
                    .roots = {-1, -1}};
  if (make_namespace(temp) == 0) return temp;
  drop_temp(temp);
  return NULL;
}

// Moves a new process into the namespace, and returns 0 on success. Entering resets the root, which differs if the
// judge is in a chroot.
static int enter_temp(const OwnTemp *temp) {
  return (temp->user_namespace >= 0 && setns(temp->user_namespace, CLONE_NEWUSER)) ||
         setns(temp->mount_namespace, CLONE_NEWNS) || fchdir(temp->root) || chroot(".");
}

static int is_in_temp(const OwnTemp *temp, const struct stat *file) {
  for (int index = 0; temp && index < TEMP_FOLDERS; index++)
    if (temp->roots[index] >= 0 && temp->devices[index] == file->st_dev) return 1;
  return 0;
}

// The room that the files in both folders take, removed ones that are still open included. Too many files count as too
// much.
static long long temp_bytes(const OwnTemp *temp) {
  long long bytes = 0;
  struct statfs room;
  for (int index = 0; temp && index < TEMP_FOLDERS; index++) {
    if (fstatfs(temp->roots[index], &room)) continue;
    bytes += room.f_ffree == 0 ? temp->bytes + 1 : (long long)((room.f_blocks - room.f_bfree) * room.f_bsize);
  }
  return bytes;
}

// Whether every folder of ours is as `fill_namespace` left it. Making, removing or renaming a file changes its folder's
// time.
static int is_untouched(const OwnTemp *temp) {
  struct stat found;
  for (int index = 0; index < TEMP_FOLDERS; index++)
    if (temp->roots[index] >= 0 && (fstat(temp->roots[index], &found) || found.st_mtime != 0)) return 0;
  for (char *cursor = temp->binds.text; cursor < temp->binds.text + temp->binds.length;) {
    enum EntryKind kind = *cursor++;
    const char *path = next_text(&cursor);
    next_text(&cursor);
    if (kind != FOLDER) continue;
    if (fstatat(temp->root, path + 1, &found, AT_SYMLINK_NOFOLLOW)) return 0;
    if (is_in_temp(temp, &found) && (found.st_mtime != 0 || (found.st_mode & 07777) != TEMP_MODE)) return 0;
  }
  return 1;
}

// Call this after a run, when all its processes have gone.
static void release_temp(OwnTemp *temp) {
  if (temp && !is_untouched(temp)) drop_temp(temp);
}
