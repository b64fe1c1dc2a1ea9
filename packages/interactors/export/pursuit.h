// Tokens, verdicts and calling conventions for a referee in C++98. A problem sets INTERACTIVE and defines two functions.
//   Kattis, DOMjudge:    referee INPUT ANSWER FEEDBACK_DIR              exit 42 accepts, 43 rejects
//   testlib interactor:  referee INPUT TOUT [ANSWER [REPORT [-appes]]]  exit 0 OK, 1 WA, 2 PE, 3 FAIL
//   testlib checker:     referee INPUT OUTPUT ANSWER [REPORT [-appes]]  the same, and 7 for points
// With VALID_EXIT_CODE defined, it is an input validator instead: it checks the test on standard input.
#include <csignal>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <string>

#ifndef OUTPUT_LIMIT
#define OUTPUT_LIMIT 1048576
#endif

// Reads the test with caseWord, caseNumber and endCaseLine.
static void readCase();
// Talks with readInt and say. Returns if the program has won, and calls quit at its first mistake.
static void play();

enum Verdict { ACCEPTED, WRONG_ANSWER, WRONG_FORMAT, FAILURE };

static int moves = 0;
static std::string points;  // None, unless play sets them.
static std::FILE *answerFile, *caseFile = stdin, *programOutput = stdin;
static std::string feedbackDir, toutPath, reportPath, caseBytes, tidyCase;
static bool xmlReport = false, mayHaveMark = false;

inline std::string format(const char *pattern, ...) {
  char text[1024];
  va_list values;
  va_start(values, pattern);
  vsnprintf(text, sizeof text, pattern, values);
  va_end(values);
  return text;
}

inline bool writeFile(const std::string &path, const std::string &text) {
  std::FILE *file = std::fopen(path.c_str(), "w");
  if (file) std::fputs(text.c_str(), file);
  return file && std::fclose(file) == 0;
}

inline void quit(Verdict verdict, std::string message) {
  static const char *const words[] = {"ok", "wrong answer", "wrong output format", "FAIL"};
  static const char *const outcomes[] = {"accepted", "wrong-answer", "presentation-error", "fail"};
  if (verdict != ACCEPTED) points = "";
  if (!feedbackDir.empty()) {
    writeFile(feedbackDir + "/judgemessage.txt", format("%s: %s\n", words[verdict], message.c_str()));
    if (!points.empty() && !writeFile(feedbackDir + "/score.txt", points + "\n")) verdict = FAILURE;
    std::exit(verdict == ACCEPTED ? 42 : verdict == FAILURE ? 3 : 43);
  }
  // Under testlib the checker gives the points, so an interactor leaves them for it in TOUT.
  if (INTERACTIVE && verdict == ACCEPTED && !writeFile(toutPath, points.empty() ? format("%d", moves) : points))
    verdict = FAILURE, message = "cannot write TOUT";
  const bool scored = !INTERACTIVE && !points.empty();
  if (scored) message = points + " " + message;
  const std::string outcome = scored ? "points\" points = \"" + points : outcomes[verdict];
  const std::string xml = "<?xml version=\"1.0\"?><result outcome = \"" + outcome + "\">" + message + "</result>\n";
  if (!reportPath.empty()) writeFile(reportPath, xmlReport ? xml : message);
  std::fprintf(stderr, "%s %s\n", scored ? "points" : words[verdict], message.c_str());
#if VALID_EXIT_CODE == 42
  std::exit(43);
#endif
  std::exit(scored ? 7 : verdict);
}

// The UTF-8 character at `at`, which then moves past it. Broken UTF-8 gives 0.
inline unsigned nextCharacter(const std::string &text, std::size_t &at) {
  static const unsigned least[] = {0x80, 0x80, 0x800, 0x10000};
  const unsigned char lead = text[at++];
  if (lead < 0xC0 || lead > 0xF4) return lead < 0x80 ? lead : 0;
  const int more = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
  unsigned code = lead & (0x3F >> more);
  for (int i = 0; i < more; i++) {
    if (at == text.size() || (text[at] & 0xC0) != 0x80) return 0;
    code = code << 6 | (text[at++] & 0x3F);
  }
  return code < least[more] ? 0 : code;
}

// Not a control, an invisible mark or anything that XML would obey.
inline bool isPlain(unsigned code) {
  static const unsigned hidden[][2] = {
      {0, 0x1F},        {'&', '&'},       {'<', '<'},       {'>', '>'},       {0x7F, 0xA0},
      {0xAD, 0xAD},     {0x61C, 0x61C},   {0x2000, 0x200F}, {0x2028, 0x202F}, {0x205F, 0x206F},
      {0xD800, 0xF8FF}, {0xFEFF, 0xFEFF}, {0xFFF0, 0xFFFF}, {0xE0000, ~0u}};
  for (std::size_t i = 0; i < sizeof hidden / sizeof *hidden; i++)
    if (hidden[i][0] <= code && code <= hidden[i][1]) return false;
  return true;
}

// Shows the first 40 characters of a token in a message.
inline std::string quote(const std::string &token) {
  std::string shown;
  std::size_t at = 0;
  for (int length = 0; length < 40 && at < token.size(); length++) {
    const std::size_t from = at;
    const bool plain = isPlain(nextCharacter(token, at));
    shown += plain ? token.substr(from, at - from) : "?";
  }
  return "\"" + shown + (at < token.size() ? "\"..." : "\"");
}

// The next token, or "" at the end.
inline std::string nextToken(int (*nextByte)()) {
  std::string token;
  for (int byte = nextByte(); byte != EOF; byte = nextByte()) {
    if (byte != ' ' && byte != '\t' && byte != '\r' && byte != '\n') token += static_cast<char>(byte);
    else if (!token.empty()) break;
  }
  return token;
}

// By testlib's rules: no "+1", "-0", "01" or "1.0".
inline bool isInteger(const std::string &token) {
  const std::size_t first = !token.empty() && token[0] == '-';
  if (token.size() == first || token.find_first_not_of("0123456789", first) != std::string::npos) return false;
  return token[first] != '0' || token == "0";
}

inline int caseByte() {
  const int byte = std::getc(caseFile);
  if (byte != EOF) caseBytes += static_cast<char>(byte);
  return byte;
}

inline std::string caseWord() {
  const std::string word = nextToken(caseByte);
  if (!word.empty()) tidyCase += word + " ";
  return word;
}

inline double toNumber(const std::string &word, const char *name, double min, double max) {
  const double value = std::atof(word.c_str());
  if (!isInteger(word) || value < min || value > max)
    quit(FAILURE, format("in the test, %s must be from %.0f to %.0f, got %s", name, min, max, quote(word).c_str()));
  return value;
}

inline double caseNumber(const char *name, double min, double max) { return toNumber(caseWord(), name, min, max); }

inline void endCaseLine() { tidyCase[tidyCase.size() - 1] = '\n'; }

inline int programByte() {
  static long received = 0;
  const int byte = std::getc(programOutput);
  if (byte != EOF && ++received > OUTPUT_LIMIT) quit(WRONG_ANSWER, "the output is too long");
  if (received == 1 && byte == 0xEF) mayHaveMark = !INTERACTIVE;
  return byte;
}

// An output file may begin with UTF-8's byte order mark.
inline std::string readToken() {
  const std::string token = nextToken(programByte);
  const bool marked = mayHaveMark && token.compare(0, 3, "\xEF\xBB\xBF") == 0;
  mayHaveMark = false;
  return !marked ? token : token.size() > 3 ? token.substr(3) : readToken();
}

// In `name`, %d stands for the number of the move that is being read.
inline int readInt(const char *name, int min, int max) {
  const std::string token = readToken();
  const double value = std::atof(token.c_str());
  if (isInteger(token) && min <= value && value <= max) return static_cast<int>(value);
  const std::string what = format(name, moves + 1), got = ", got " + quote(token);
  if (token.empty()) quit(WRONG_ANSWER, "the output ended where " + what + " was expected");
  if (!isInteger(token)) quit(WRONG_FORMAT, what + " must be an integer" + got);
  const bool overflows = value < -2147483648.0 || value > 2147483647.0;
  quit(overflows ? WRONG_FORMAT : WRONG_ANSWER, what + format(" must be from %d to %d", min, max) + got);
  return 0;
}

inline void say(const std::string &line) {
  std::puts(line.c_str());
  std::fflush(stdout);
}

// The same stream as Pursuit's createRandom, so that a test's seed means the same game in both.
class Random {
  unsigned key, counter;
  static unsigned mix(unsigned value) {
    value = (value ^ value >> 16) * 0x85ebca6bu;
    value = (value ^ value >> 13) * 0xc2b2ae35u;
    return value ^ value >> 16;
  }

 public:
  explicit Random(double seed = 0) : key(mix(static_cast<unsigned>(seed) ^ 0x51ed270bu)), counter(mix(key)) {}
  int below(int count) { return static_cast<int>(mix(mix(counter += 0x9e3779b9u) ^ key) / 4294967296.0 * count); }
};

inline std::FILE *openFile(const char *path) {
  std::FILE *file = std::fopen(path, "rb");
  if (!file) quit(FAILURE, "cannot read " + quote(path));
  return file;
}

int main(int count, char **words) {
#ifdef VALID_EXIT_CODE
  readCase();
  while (caseByte() != EOF) continue;
  if (caseBytes != tidyCase) quit(FAILURE, "the test has extra words, or untidy spaces or line ends");
  return VALID_EXIT_CODE;
#endif
#ifdef SIGPIPE
  std::signal(SIGPIPE, SIG_IGN);  // A program may stop reading; what it has written still counts.
#endif
  while (count > 2 && (words[1] == std::string("--testset") || words[1] == std::string("--group")))
    count -= 2, words += 2;
  if (count < (INTERACTIVE ? 3 : 4)) quit(FAILURE, "too few arguments: see the top of the source");
  // Only Kattis's third argument is a folder. Converters of packages change the convention and keep the source.
  if (count > 3 && *words[3] && writeFile(words[3] + std::string("/judgemessage.txt"), "")) {
    feedbackDir = words[3];
    answerFile = openFile(words[2]);
  } else {
    if (count > 4) reportPath = words[4], xmlReport = count > 5;
    if (count > 3) answerFile = openFile(words[3]);
    if (INTERACTIVE) writeFile(toutPath = words[2], "");
    else if (!(programOutput = std::fopen(words[2], "rb"))) quit(WRONG_FORMAT, "there is no output file");
  }
  caseFile = openFile(words[1]);
  readCase();
  play();
  const std::string extra = readToken();
  if (!extra.empty()) quit(WRONG_FORMAT, "wrote " + quote(extra) + " after the end of the game");
  quit(ACCEPTED, format(moves == 1 ? "%d move" : "%d moves", moves));
}
