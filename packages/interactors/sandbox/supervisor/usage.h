// What a tree of processes is doing and taking, read from /proc, and how much a folder holds.
#pragma once
#include "own_temp.h"
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
  pid_t excluded; // This process, its descendants and its orphans are left out.
  int signal; // Sent to each process, unless 0.
  int measures; // Whether to fill in the sizes, which costs more.
  int is_rough; // Shared pages may count twice, which saves a walk over them.
  const OwnTemp *temp; // Files in here are measured separately.
  int tasks; // Processes and threads, zombies included.
  long cpu_ms, memory_kb, unnamed_bytes, written;
  int busy, sleeping, reading; // Some thread can run, sleeps on a timer, waits on a pipe.
} Usage;

// Reads a file of /proc. The text is valid until the next call, and empty if the process has gone.
static char *read_proc(const char *folder, const char *name) {
  static char text[65536], path[512];
  snprintf(path, sizeof path, "%s/%s", folder, name);
  int file = open(path, O_RDONLY);
  // The kernel hands over at most a page at a time, which a long list of children passes.
  enum { SURELY_ALL = 2048 };
  size_t length = 0;
  for (ssize_t more = SURELY_ALL; file >= 0 && more >= SURELY_ALL;) {
    more = read(file, text + length, sizeof text - 1 - length);
    length += more > 0 ? more : 0;
  }
  if (file >= 0) close(file);
  text[length] = 0;
  return text;
}

// A number in a thread's status file, such as "PPid". It is 0 if the thread has gone.
static long read_status(pid_t thread, const char *name) {
  char folder[32], label[32];
  snprintf(folder, sizeof folder, "/proc/%d", thread);
  snprintf(label, sizeof label, "\n%s:", name);
  const char *line = strstr(read_proc(folder, "status"), label);
  return line ? atol(line + strlen(label)) : 0;
}

// The fields of a stat file from the state on; the name before them may hold anything.
static const char *read_stat(const char *folder) {
  const char *name_end = strrchr(read_proc(folder, "stat"), ')');
  return name_end ? name_end + 2 : "X";
}

// After a fork both processes hold the same pages, which must count once. The kernel must walk the pages to find that
// out.
static long memory_of(const char *folder, long pages, int may_share) {
  const char *share = may_share ? strstr(read_proc(folder, "smaps_rollup"), "\nPss:") : NULL;
  return share ? atol(share + strlen("\nPss:")) : pages * (sysconf(_SC_PAGESIZE) / 1024);
}

enum { STAT_BLOCK_BYTES = 512 };

// Files that were removed and are still open take room too.
static long unnamed_bytes_of(pid_t pid, const OwnTemp *temp) {
  char path[64];
  long bytes = 0;
  struct stat found;
  snprintf(path, sizeof path, "/proc/%d/fd", pid);
  DIR *files = opendir(path);
  for (struct dirent *file; files && (file = readdir(files));) {
    int is_file = fstatat(dirfd(files), file->d_name, &found, 0) == 0 && S_ISREG(found.st_mode);
    if (is_file && found.st_nlink == 0 && !is_in_temp(temp, &found)) bytes += found.st_blocks * STAT_BLOCK_BYTES;
  }
  if (files) closedir(files);
  return bytes;
}

// Whether the process is the leader, or is in the leader's session.
static int is_in_session(pid_t pid, pid_t leader) { return leader && (pid == leader || getsid(pid) == leader); }

// Whether a process may share its pages: not at all, with its parent or siblings, or wholly, until it leaves vfork.
enum Sharing { UNSHARED, FORKED, VFORKED };

// Adds up a process and its descendants, less this process itself. Returns 1 if the process counted.
static int walk_tree(pid_t pid, enum Sharing sharing, Usage *usage) {
  if (is_in_session(pid, usage->excluded)) return 0;
  char process[32], folder[320];
  int counted = pid != getpid(), children_seen = 0;
  long user = 0, system = 0, children_user = 0, children_system = 0, pages = 0;
  snprintf(process, sizeof process, "/proc/%d", pid);
  if (counted) {
    kill(pid, usage->signal);
    // These are fields 14 to 17 and 24 of proc(5).
    sscanf(read_stat(process),
           "%*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld %ld %ld %*s %*s %*s %*s %*s %*s %ld", &user, &system,
           &children_user, &children_system, &pages);
  }
  usage->cpu_ms += (user + system + children_user + children_system) * 1000 / sysconf(_SC_CLK_TCK);
  snprintf(folder, sizeof folder, "%s/task", process);
  DIR *threads = opendir(folder);
  for (struct dirent *thread; threads && (thread = readdir(threads));) {
    if (thread->d_name[0] == '.') continue;
    snprintf(folder, sizeof folder, "%s/task/%s", process, thread->d_name);
    char *children = strdup(read_proc(folder, "children")), *next = children;
    char state = counted ? read_stat(folder)[0] : 'S';
    const char *waits_in = counted ? read_proc(folder, "wchan") : "";
    usage->tasks += counted;
    usage->busy |= state == 'R' || state == 'D';
    usage->sleeping |= strstr(waits_in, "nanosleep") != NULL;
    usage->reading |= strstr(waits_in, "pipe_read") != NULL;
    for (pid_t child; next && (child = strtol(next, &next, 10)) > 0;) {
      // A thread in vfork is in state D while its newest child runs in its very memory.
      int is_vforked = state == 'D' && strtol(next, NULL, 10) == 0;
      enum Sharing of_child = counted || children_seen ? FORKED : UNSHARED;
      children_seen += walk_tree(child, is_vforked ? VFORKED : of_child, usage);
    }
    free(children);
  }
  if (threads) closedir(threads);
  if (!counted || !usage->measures || sharing == VFORKED) return counted;
  usage->memory_kb += memory_of(process, pages, !usage->is_rough && (sharing == FORKED || children_seen));
  usage->unnamed_bytes += unnamed_bytes_of(pid, usage->temp);
  const char *written = strstr(read_proc(process, "io"), "wchar:");
  usage->written += written ? atol(written + strlen("wchar:")) : 0;
  return 1;
}

enum { ENTRY_BYTES = 256, MAX_DEPTH = 64 };
static const long long TOO_MANY_BYTES = 1LL << 40;

// The size of all under a folder, with a little for each entry. What cannot be looked into counts as too much.
static long long bytes_in(int parent, const char *name, int depth) {
  int folder = depth > MAX_DEPTH ? -1 : openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  if (folder < 0) return depth > MAX_DEPTH || errno == EACCES ? TOO_MANY_BYTES : 0;
  long long bytes = 0;
  struct stat found;
  DIR *entries = fdopendir(folder);
  for (struct dirent *entry; (entry = readdir(entries));) {
    if (!strcmp(entry->d_name, ".") || !strcmp(entry->d_name, "..")) continue;
    if (fstatat(folder, entry->d_name, &found, AT_SYMLINK_NOFOLLOW)) continue;
    bytes += ENTRY_BYTES + (S_ISDIR(found.st_mode) ? bytes_in(folder, entry->d_name, depth + 1) : found.st_size);
  }
  closedir(entries);
  return bytes;
}
