// Which files a confined process may use. The constants are written out, as the system's headers may be older.
#pragma once
#include "own_temp.h"
#include "system_paths.h"
#include <fcntl.h>
#include <stdint.h>
#include <sys/stat.h>

enum { CREATE_RULESET = 444, ADD_RULE, RESTRICT_SELF };

enum {
  EXECUTE = 1 << 0,
  WRITE_FILE = 1 << 1,
  READ_FILE = 1 << 2,
  READ_DIR = 1 << 3,
  REMOVE_DIR = 1 << 4,
  REMOVE_FILE = 1 << 5,
  MAKE_DIR = 1 << 7,
  MAKE_REG = 1 << 8,
  MAKE_SOCK = 1 << 9,
  MAKE_FIFO = 1 << 10,
  MAKE_SYM = 1 << 12,
  REFER = 1 << 13,
  TRUNCATE = 1 << 14,

  OF_A_FILE = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE,
  READ = EXECUTE | READ_FILE | READ_DIR,
  // No links or pipes: the judge reads some of these files, and must not be led elsewhere or left waiting.
  WRITE = READ | WRITE_FILE | REMOVE_DIR | REMOVE_FILE | MAKE_DIR | MAKE_REG | REFER | TRUNCATE,
};

// The first version that can keep a process from signalling outside its sandbox.
enum { SCOPED_VERSION = 6, SCOPE_SIGNALS = 1 << 1 };

// The kernel's version of Landlock. It is 0 where the kernel lacks Landlock, or does not let us use it.
static int landlock_version(void) {
  static int version = -1;
  enum { ASK_VERSION = 1 };
  if (version < 0) version = syscall(CREATE_RULESET, NULL, 0, ASK_VERSION);
  if (version < 0) version = 0;
  return version;
}

// Version 1 knows every right below REFER, version 2 adds REFER, and version 3 adds TRUNCATE.
static uint64_t known_rights(void) {
  int version = landlock_version();
  return (REFER - 1) | (version >= 2 ? REFER : 0) | (version >= 3 ? TRUNCATE : 0);
}

typedef struct {
  int descriptor, is_folder;
} OpenPath;

static OpenPath open_path(const char *path) {
  struct stat found;
  int descriptor = open(path, O_PATH | O_CLOEXEC);
  return (OpenPath){descriptor, descriptor >= 0 && fstat(descriptor, &found) == 0 && S_ISDIR(found.st_mode)};
}

// The paths of SYSTEM, opened once for all runs. The list ends with a descriptor of -1.
static const OpenPath *system_paths(void) {
  static OpenPath *paths;
  if (paths) return paths;
  glob_t found = {0};
  EACH (index, SYSTEM) find_system_files(&SYSTEM[index], &found);
  OpenPath *next = paths = calloc(found.gl_pathc + 1, sizeof *paths);
  for (size_t index = 0; index < found.gl_pathc; index++) {
    *next = open_path(found.gl_pathv[index]);
    if (next->descriptor >= 0) next++;
  }
  next->descriptor = -1;
  globfree(&found);
  return paths;
}

// Errors are ignored, because a rule that is missing only leaves less allowed.
static void allow(int rules, OpenPath opened, uint64_t rights) {
  enum { PATH_BENEATH = 1 };
  struct __attribute__((packed)) {
    uint64_t rights;
    int32_t descriptor;
  } rule = {rights & known_rights() & (opened.is_folder ? ~0 : OF_A_FILE), opened.descriptor};
  syscall(ADD_RULE, rules, PATH_BENEATH, &rule, 0);
}

static void allow_path(int rules, const char *path, uint64_t rights) {
  OpenPath opened = open_path(path);
  allow(rules, opened, rights);
  close_fd(&opened.descriptor);
}

// A rule is tied to an inode. Some file systems, such as the 9p of WSL2's Windows drives, make a new inode for each
// lookup unless the file is open. They cannot be told by statfs, so all of a side's paths are held open while it runs.
static void hold_path(Side *side, const char *path) {
  // Two sides must stay within the lowest usual limit on open files, which is 4096.
  enum { MAX_HELD = 1500 };
  if (side->held_count == MAX_HELD) return;
  side->held = realloc(side->held, (side->held_count + 1) * sizeof *side->held);
  if (!side->held) exit(1);
  side->held[side->held_count++] = open(path, O_PATH | O_CLOEXEC);
}

static void hold_paths(Side *side) {
  for (char **path = side->command.reads; *path; path++) hold_path(side, *path);
  for (char **path = side->command.writes; *path; path++) hold_path(side, *path);
  hold_path(side, side->command.folder);
}

static void release_paths(Side *side) {
  while (side->held_count > 0) close_fd(&side->held[--side->held_count]);
  free(side->held);
  side->held = NULL;
}

// Restricts this process and all that it starts. Returns 0 on success.
static int restrict_files(const Side *side) {
  const Command *command = &side->command;
  uint64_t handled[] = {known_rights(), 0, landlock_version() >= SCOPED_VERSION ? SCOPE_SIGNALS : 0};
  int rules = syscall(CREATE_RULESET, handled, sizeof handled, 0);
  int builds = command->rights == BUILD;
  for (const OpenPath *opened = system_paths(); opened->descriptor >= 0; opened++) allow(rules, *opened, READ);
  for (char **path = command->reads; *path; path++) allow_path(rules, *path, READ);
  for (char **path = command->writes; *path; path++) allow_path(rules, *path, WRITE);
  allow_path(rules, command->folder, WRITE | MAKE_SOCK | (builds ? MAKE_SYM | MAKE_FIFO : 0));
  for (int index = 0; side->temp && index < TEMP_FOLDERS; index++)
    allow(rules, (OpenPath){side->temp->roots[index], 1}, WRITE | MAKE_SOCK);
  allow_path(rules, "/proc/self", READ);
  allow_path(rules, "/dev/null", OF_A_FILE);
  if (builds) allow_path(rules, "/", READ_DIR);
  // These let /dev/stdin and its like be opened where they are files or a terminal. A pipe needs no rule.
  for (int own = 0; own < 3; own++) allow(rules, (OpenPath){own, 0}, own ? WRITE_FILE | TRUNCATE : READ_FILE);
  return syscall(RESTRICT_SELF, rules, 0);
}
