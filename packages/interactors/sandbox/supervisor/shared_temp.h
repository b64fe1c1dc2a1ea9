// Where a run cannot have its own /tmp and /dev/shm, Landlock refuses it the real ones. Its rejection may then be our
// fault, so the filter shows us each file and folder that it makes, and we note an attempt there.
#pragma once
#include "caller.h"

// Whether a path that the side may not write would have been in its own temporary folders.
static int wants_temp(const Command *command, const char *path) {
  if (temp_folder_of(path) < 0) return 0;
  int is_given = is_under(path, command->folder);
  for (char **given = command->writes; *given; given++) is_given |= is_under(path, *given) || !strcmp(path, *given);
  // Python tries to save compiled modules beside their sources. A run that may read all of /tmp is still refused it.
  for (char **given = command->reads; *given; given++)
    is_given |= is_under(path, *given) && !is_within(temp_folder(temp_folder_of(path)), *given) && strcmp(*given, "/");
  return !is_given;
}

static void answer_creation(Side *side, const Call *call) {
  int has_descriptor = call->number == SYS_openat || call->number == SYS_mkdirat;
  char given[PATH_MAX] = "", path[2 * PATH_MAX] = "";
  if (!side->was_refused_temp && read_argument(call, has_descriptor, given, sizeof given - 1) == 0) {
    for (size_t length = strlen(given); length > 1 && given[length - 1] == '/';) given[--length] = 0;
    char *slash = strrchr(given, '/'), *name = slash ? slash + 1 : given;
    if (slash) *slash = 0;
    const char *parent = !slash ? "" : *given ? given : "/";
    int folder = open_as_caller(call, has_descriptor ? (int)call->arguments[0] : AT_FDCWD, parent);
    // Every JVM tries to leave its statistics in /tmp/hsperfdata_USER, and does as well without.
    if (folder >= 0 && readlink(path_of(folder), path, PATH_MAX - 1) > 0)
      side->was_refused_temp =
          wants_temp(&side->command, strcat(strcat(path, "/"), name)) && !strstr(path, "/hsperfdata_");
    close_fd(&folder);
  }
  let_through(side, call);
}
