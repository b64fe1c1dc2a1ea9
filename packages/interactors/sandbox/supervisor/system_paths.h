// The system's files that every confined process may read.
#pragma once
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

// A folder, and the patterns of the names in it, which are separated by spaces.
typedef struct {
  const char *folder, *names;
} SystemFiles;

#define INSTALLED_PARTS "bin sbin lib lib32 lib64 libexec include share *-linux-gnu* *-linux-musl*"

// This leaves out the rest of /usr, where containers keep projects, the secrets of /etc, which root could read, and
// other processes' folders in /proc.
static const SystemFiles SYSTEM[] = {
    {"", INSTALLED_PARTS " nix/store gnu/store"},
    {"/usr", INSTALLED_PARTS},
    {"/usr/local", INSTALLED_PARTS},
    {"/etc", "ld.so* ld-musl* localtime timezone locale* passwd group nsswitch.conf os-release ssl/openssl.cnf"},
    {"/etc", "pki/tls/openssl.cnf crypto-policies java* mono fpc* python* pypy* perl clang*"},
    {"/proc", "cpuinfo meminfo stat cgroups filesystems sys/vm sys/kernel/osrelease sys/kernel/pid_max"},
    {"/sys", "devices/system/cpu devices/system/node fs/cgroup kernel/mm"},
    {"/dev", "zero random urandom"},
};

// Adds the paths that exist to `found`. The names are not joined with braces, because musl's glob knows none.
static void find_system_files(const SystemFiles *files, glob_t *found) {
  for (const char *name = files->names; *name; name += strspn(name, " ")) {
    char pattern[PATH_MAX];
    int length = strcspn(name, " ");
    snprintf(pattern, sizeof pattern, "%s/%.*s", files->folder, length, name);
    glob(pattern, GLOB_NOSORT | (found->gl_pathc ? GLOB_APPEND : 0), NULL, found);
    name += length;
  }
}
