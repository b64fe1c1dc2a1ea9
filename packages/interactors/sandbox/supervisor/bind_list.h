// A run's own /tmp hides the real one, where its build, its folder or its tests may lie. This lists what must be
// recreated or bind-mounted there, so that every path which the run was given still leads to the same file.
#pragma once
#include "job.h"
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>

enum { TEMP_FOLDERS = 2, MAX_LINKS = 40 };

// The real path of /tmp (0) or /dev/shm (1). It is empty on a system that lacks the folder.
static const char *temp_folder(int index) {
  static const char *const NAMES[TEMP_FOLDERS] = {"/tmp", "/dev/shm"};
  static char *paths[TEMP_FOLDERS];
  if (!paths[index] && !(paths[index] = realpath(NAMES[index], NULL))) paths[index] = "";
  return paths[index];
}

// Whether `path` is `folder` or lies in it. Both are real paths, and the root is the empty one.
static int is_within(const char *path, const char *folder) {
  size_t length = strlen(folder);
  return !strncmp(path, folder, length) && (path[length] == '/' || path[length] == 0);
}

// The index of the temporary folder that is, or holds, this real path. It is -1 if there is none.
static int temp_folder_of(const char *path) {
  for (int index = 0; index < TEMP_FOLDERS; index++)
    if (*temp_folder(index) && is_within(path, temp_folder(index))) return index;
  return -1;
}

// Folders, files and links are made anew and empty. What is READ_ONLY or WRITABLE is then mounted on them.
enum EntryKind { NOT_MOUNTED = 0, FOLDER = 'd', EMPTY_FILE = 'f', LINK = 'l', READ_ONLY = 'r', WRITABLE = 'w' };

// Each entry is two strings that end with NUL: a `EntryKind` letter joined to a path, and a detail. The detail is a
// link's target or a mounted file's identity, so that two equal lists can be served by one namespace.
typedef struct {
  char *text;
  size_t length;
} BindList;

static void add_entry(BindList *list, enum EntryKind kind, const char *path, const char *detail) {
  enum { LETTER_AND_NULS = 3 };
  list->text = realloc(list->text, list->length + strlen(path) + strlen(detail) + LETTER_AND_NULS);
  if (!list->text) exit(1);
  list->length += sprintf(list->text + list->length, "%c%s%c%s", kind, path, 0, detail) + 1;
}

// Follows a path name by name, as the kernel does, and lists each folder and link on the way that a run's own /tmp
// would hide. Leaves the real path in `real`, which starts empty. Returns 0, or -1 if the path leads nowhere.
static int follow_path(BindList *list, const char *path, char real[PATH_MAX], int links) {
  if (*path == '/') *real = 0;
  for (size_t length; *(path += strspn(path, "/")); path += length) {
    length = strcspn(path, "/");
    size_t parent = strlen(real);
    int is_dot_or_dots = length <= 2 && !strncmp(path, "..", length);
    if (is_dot_or_dots) {
      if (length == 2 && parent > 0) *strrchr(real, '/') = 0;
      continue;
    }
    struct stat found;
    if (parent + length + 2 > PATH_MAX) return -1;
    sprintf(real + parent, "/%.*s", (int)length, path);
    if (lstat(real, &found)) return -1;
    int is_hidden = temp_folder_of(real) >= 0;
    if (is_hidden && S_ISDIR(found.st_mode)) add_entry(list, FOLDER, real, "");
    if (!S_ISLNK(found.st_mode)) continue;
    char target[PATH_MAX] = "";
    if (links == MAX_LINKS || readlink(real, target, sizeof target - 1) < 0) return -1;
    if (is_hidden) add_entry(list, LINK, real, target);
    real[parent] = 0;
    if (follow_path(list, target, real, links + 1)) return -1;
  }
  return 0;
}

// Lists what keeps one path working. Returns -1 if the path holds a whole temporary folder, since a run that may use
// the real folder cannot also have its own.
static int add_path(BindList *list, const char *path, enum EntryKind mount) {
  char real[PATH_MAX], identity[64];
  struct stat found;
  *real = 0;
  if (*path != '/' || follow_path(list, path, real, 0) || mount == NOT_MOUNTED) return 0;
  for (int index = 0; index < TEMP_FOLDERS; index++)
    if (*temp_folder(index) && is_within(temp_folder(index), real)) return -1;
  if (temp_folder_of(real) < 0 || stat(real, &found)) return 0;
  if (!S_ISDIR(found.st_mode)) add_entry(list, EMPTY_FILE, real, "");
  sprintf(identity, "%llu:%llu", (unsigned long long)found.st_dev, (unsigned long long)found.st_ino);
  add_entry(list, mount, real, identity);
  return 0;
}

// A socket's path has at most 107 bytes, and Python makes its sockets 32 bytes or more below TMPDIR. So a run whose
// folder has a long path is given this link to it as its TMPDIR.
#define SHORT_HOME "/tmp/.home"

static int needs_short_home(const Command *command) {
  enum { LONGEST_HOME = 64 };
  return strlen(command->folder) > LONGEST_HOME && *temp_folder(0);
}

// Returns 0 if the command can do without the real temporary folders. What it writes comes last, to be mounted on top.
static int list_binds(BindList *list, const Command *command) {
  if (needs_short_home(command)) add_entry(list, LINK, SHORT_HOME, command->folder);
  int failed = add_path(list, command->cwd, NOT_MOUNTED) | add_path(list, command->words[0], NOT_MOUNTED);
  for (char **path = command->reads; *path; path++) failed |= add_path(list, *path, READ_ONLY);
  for (char **path = command->writes; *path; path++) failed |= add_path(list, *path, WRITABLE);
  return failed | add_path(list, command->folder, WRITABLE);
}
