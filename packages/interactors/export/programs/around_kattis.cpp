// Runs a program that follows Kattis's protocol as one that follows testlib's. It needs Linux or macOS.
//
// The program's own source follows this part unchanged. Before that source's main begins, `adapt` starts the same
// executable again with Kattis's arguments, and translates the ending. A script is unpacked and interpreted instead.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include <dirent.h>
#include <sys/wait.h>
#include <unistd.h>

// "checker", "interactor", "validator", or "result" for the checker that passes on what the interactor decided.
#ifndef ADAPTER_ROLE
#define ADAPTER_ROLE "checker"
#define ADAPTER_ARGUMENTS ""
// If this is 1, the answer's first line holds the test's full score ("none" if it has no bound) and its arguments.
#define ADAPTER_READS_HEADER 0
// The interpreter, and then each file's name and text, the one to start from first.
#define ADAPTER_SCRIPT 0
#endif

namespace kattis_adapter {

typedef std::vector<std::string> Words;
enum { OK = 0, WRONG_ANSWER = 1, FAILURE = 3, POINTS = 7, KATTIS_ACCEPTS = 42, KATTIS_REJECTS = 43 };
static const char* const CHILD_MARK = "KATTIS_ADAPTER_CHILD";

static std::string readFile(const std::string& path) {
  std::ifstream file(path.c_str(), std::ios::binary);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

static void writeFile(const std::string& path, const std::string& text) {
  std::ofstream file(path.c_str(), std::ios::binary);
  if (!file.write(text.data(), text.size()).flush()) _exit(FAILURE);
}

static Words split(const std::string& text) {
  std::istringstream stream(text);
  Words words;
  for (std::string word; stream >> word;) words.push_back(word);
  return words;
}

// `arguments` are testlib's: INPUT OUTPUT ANSWER [REPORT [-appes]].
static void finish(const Words& arguments, int code, const std::string& message, const std::string& points = "") {
  const char* const start = code == OK ? "ok" : code == WRONG_ANSWER ? "wrong answer" : code == POINTS ? "points" : "FAIL";
  const std::string outcome = code == OK ? "accepted" : code == WRONG_ANSWER ? "wrong-answer" : code == POINTS ? "points\" points = \"" + points : "fail";
  const std::string text = points.empty() ? message : points + " " + message;
  if (arguments.size() > 3)
    writeFile(arguments[3], arguments.size() > 4 ? "<?xml version=\"1.0\"?><result outcome = \"" + outcome + "\"></result>\n" : text);
  std::fprintf(stderr, "%s %s\n", start, text.c_str());
  _exit(code);
}

static std::string makeFolder() {
  const char* const places[] = {".", std::getenv("TMPDIR"), "/tmp"};
  for (size_t index = 0; index < sizeof places / sizeof *places; index++) {
    if (!places[index]) continue;
    std::string path = std::string(places[index]) + "/feedback-XXXXXX";
    if (mkdtemp(&path[0])) return path + "/";
  }
  _exit(FAILURE);
}

static void removeFolder(const std::string& folder) {
  if (DIR* entries = opendir(folder.c_str())) {
    while (dirent* entry = readdir(entries)) unlink((folder + entry->d_name).c_str());
    closedir(entries);
  }
  rmdir(folder.c_str());
}

// Returns the program's exit code, or -1 if it crashed. An empty `inputPath` leaves its standard input as it is.
static int runProgram(const char* self, const std::string& folder, const Words& arguments, const std::string& inputPath) {
  const char* const script[] = {ADAPTER_SCRIPT, 0, 0};
  Words command(1, script[0] ? script[0] : self);
  for (const char* const* file = script + 1; *file; file += 2) writeFile(folder + file[0], file[1]);
  if (script[0]) command.push_back(folder + script[1]);
  command.insert(command.end(), arguments.begin(), arguments.end());

  const pid_t child = fork();
  if (child == 0) {
    std::vector<char*> words;
    for (size_t index = 0; index < command.size(); index++) words.push_back(&command[index][0]);
    words.push_back(0);
    if (!inputPath.empty() && !std::freopen(inputPath.c_str(), "rb", stdin)) _exit(FAILURE);
    setenv(CHILD_MARK, "1", 1);
    setenv("PYTHONDONTWRITEBYTECODE", "1", 1);
    execvp(words[0], &words[0]);
    std::perror(words[0]);
    _exit(FAILURE);
  }
  int status;
  return child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

// The points to report for an accepted test. Empty if the test simply earns its own points.
static std::string pointsIn(const std::string& folder, const std::string& full) {
  const Words score = split(readFile(folder + "score.txt")), multiplier = split(readFile(folder + "score_multiplier.txt"));
  if (!ADAPTER_READS_HEADER || full == "0" || (score.empty() && multiplier.empty())) return "";
  if (!score.empty()) return score[0];
  std::ostringstream text;
  text.precision(12);
  text << std::atof(multiplier[0].c_str()) * std::atof(full.c_str());
  return text.str();
}

__attribute__((constructor(101))) static void adapt(int count, char** words) {
  if (std::getenv(CHILD_MARK)) return;
  const std::string role = ADAPTER_ROLE;
  Words arguments, own = split(ADAPTER_ARGUMENTS);
  for (int index = 1; index < count; index++) {
    // Polygon may name the test's set and group among the other arguments.
    if (std::strncmp(words[index], "--", 2) == 0) index++;
    else arguments.push_back(words[index]);
  }
  if (role != "validator" && arguments.size() < 2) finish(arguments, FAILURE, "expected INPUT OUTPUT ANSWER");
  if (role == "result") {
    const Words result = split(readFile(arguments[1]));
    if (result.empty()) finish(arguments, WRONG_ANSWER, "the interactor did not accept");
    finish(arguments, result[0] == "ok" ? OK : POINTS, "the interactor accepted", result[0] == "ok" ? "" : result[0]);
  }

  const std::string folder = makeFolder();
  if (role == "validator") {
    const int code = runProgram(words[0], folder, own, "");
    removeFolder(folder);
    _exit(code == KATTIS_ACCEPTS ? OK : FAILURE);
  }

  std::string answer = arguments.size() > 2 ? arguments[2] : "/dev/null", full;
  if (ADAPTER_READS_HEADER) {
    const std::string text = readFile(answer);
    const size_t lineEnd = text.find('\n');
    own = split(text.substr(0, lineEnd));
    if (own.empty()) removeFolder(folder), finish(arguments, FAILURE, "the answer file lacks its first line");
    full = own[0];
    own.erase(own.begin());
    answer = folder + "answer";
    writeFile(answer, text.substr(lineEnd + 1));
  }
  const std::string files[] = {arguments[0], answer, folder};
  own.insert(own.begin(), files, files + 3);
  const int code = runProgram(words[0], folder, own, role == "checker" ? arguments[1] : "");
  const std::string message = readFile(folder + "judgemessage.txt"), points = pointsIn(folder, full);
  removeFolder(folder);

  if (code != KATTIS_ACCEPTS) finish(arguments, code == KATTIS_REJECTS ? WRONG_ANSWER : FAILURE, message);
  if (role == "interactor") writeFile(arguments[1], points.empty() ? "ok\n" : points + "\n");
  const bool givesPoints = role == "checker" && !points.empty();
  finish(arguments, givesPoints ? POINTS : OK, givesPoints ? "" : message, givesPoints ? points : "");
}

}  // namespace kattis_adapter
