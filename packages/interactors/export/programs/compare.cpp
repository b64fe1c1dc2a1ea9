// Compares an output with the answer, token by token.
//
// As a Kattis validator:  compare INPUT ANSWER FEEDBACK_DIR [RULE...] < OUTPUT
// As a testlib checker:   compare INPUT OUTPUT ANSWER [REPORT [-appes]], with the rules in TESTLIB_RULES
//
// The rules are those of Kattis's default validator, and two more. Under "layout" the line breaks and the spacing
// count, but not the white space at the end of a line. "layout_if_aligned" means the same for an answer that has
// leading spaces or runs of spaces.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

struct Rules {
  bool caseSensitive, exactSpaces, layout, layoutIfAligned, hasTolerance;
  double absolute, relative;
};

// Reads a text as tokens, each with the white space before it. The last token is empty.
struct Reader {
  std::string text, gap, token;
  size_t at;

  Reader(std::istream& stream) : at(0) {
    std::ostringstream all;
    all << stream.rdbuf();
    text = all.str();
    if (text.compare(0, 3, "\xef\xbb\xbf") == 0) text.erase(0, 3);
  }

  void next() {
    const char* const spaces = " \t\n\v\f\r";
    const size_t start = std::min(text.find_first_not_of(spaces, at), text.size());
    const size_t end = std::min(text.find_first_of(spaces, start), text.size());
    gap = text.substr(at, start - at);
    token = text.substr(start, end - start);
    at = end;
  }
};

static Rules readRules(const std::string& words) {
  Rules rules = Rules();
  std::istringstream stream(words);
  for (std::string word; stream >> word;) {
    if (word == "case_sensitive") rules.caseSensitive = true;
    if (word == "space_change_sensitive") rules.exactSpaces = true;
    if (word == "layout") rules.layout = true;
    if (word == "layout_if_aligned") rules.layoutIfAligned = true;
    if (word == "float_absolute_tolerance") rules.hasTolerance = true, stream >> rules.absolute;
    if (word == "float_relative_tolerance") rules.hasTolerance = true, stream >> rules.relative;
  }
  return rules;
}

static bool readNumber(const std::string& token, double& number) {
  char* end;
  number = std::strtod(token.c_str(), &end);
  return !token.empty() && end == token.c_str() + token.size() && token.find_first_not_of("+-.0123456789eE") == token.npos;
}

static std::string lowerCase(std::string token) {
  for (size_t index = 0; index < token.size(); index++)
    if (token[index] >= 'A' && token[index] <= 'Z') token[index] += 'a' - 'A';
  return token;
}

static bool agree(const std::string& found, const std::string& expected, const Rules& rules) {
  if (found == expected) return true;
  double got, wanted;
  if (rules.hasTolerance && readNumber(expected, wanted) && std::fabs(wanted) < HUGE_VAL) {
    const double bound = std::max(rules.absolute, rules.relative * std::fabs(wanted));
    // An error of exactly the tolerance is allowed, although doubles may round it up.
    const double rounding = bound > 0 ? 1e-15 * std::fabs(wanted) + 1e-15 * bound : 0;
    return readNumber(found, got) && std::fabs(got - wanted) <= bound + rounding;
  }
  return !rules.caseSensitive && lowerCase(found) == lowerCase(expected);
}

// A gap without the white space at the ends of its lines.
static std::string layoutOf(const std::string& gap) {
  return std::string(std::count(gap.begin(), gap.end(), '\n'), '\n') + gap.substr(gap.rfind('\n') + 1);
}

static bool isAligned(Reader answer) {
  answer.text = "\n" + answer.text;
  for (answer.next(); !answer.token.empty(); answer.next()) {
    const std::string end = answer.gap.substr(answer.gap.size() - std::min<size_t>(2, answer.gap.size()));
    if (end.size() == 2 && end.find_first_not_of("\n \t") == end.npos && end[1] != '\n') return true;
  }
  return false;
}

static std::string shown(const std::string& token) {
  const size_t longest = 40;
  return token.empty() ? "the end of the output" : "'" + token.substr(0, longest) + (token.size() > longest ? "...'" : "'");
}

// Empty if the two agree.
static std::string firstDifference(Reader output, Reader answer, const Rules& rules) {
  const bool layout = rules.layout || (rules.layoutIfAligned && isAligned(answer));
  for (long number = 1;; number++) {
    output.next();
    answer.next();
    const bool hasEnded = answer.token.empty();
    const bool tokensAgree = agree(output.token, answer.token, rules);
    const bool gapsAgree = rules.exactSpaces ? output.gap == answer.gap
                                             : !layout || hasEnded || layoutOf(output.gap) == layoutOf(answer.gap);
    if (tokensAgree && gapsAgree && hasEnded) return "";
    if (tokensAgree && gapsAgree) continue;
    std::ostringstream message;
    if (tokensAgree) message << "the white space before token " << number << " differs";
    else message << "token " << number << " differs: expected " << shown(answer.token) << ", got " << shown(output.token);
    return message.str();
  }
}

int main(int count, char** words) {
  const int failure = 3;
  std::vector<std::string> arguments;
  for (int index = 1; index < count; index++) {
    // Polygon may name the test's set and group among the other arguments.
    if (std::string(words[index]).compare(0, 2, "--") == 0) index++;
    else arguments.push_back(words[index]);
  }
  if (arguments.size() < 3) return failure;
#ifdef TESTLIB_RULES
  std::ifstream output(arguments[1].c_str(), std::ios::binary), answer(arguments[2].c_str(), std::ios::binary);
  if (!answer) return failure;
  const std::string difference = firstDifference(output, answer, readRules(TESTLIB_RULES));
  std::cerr << (difference.empty() ? "ok" : "wrong answer " + difference) << "\n";
  if (arguments.size() > 3) {
    std::ofstream report(arguments[3].c_str());
    const std::string outcome = difference.empty() ? "accepted" : "wrong-answer";
    report << (arguments.size() > 4 ? "<?xml version=\"1.0\"?><result outcome = \"" + outcome + "\"></result>" : difference) << "\n";
  }
  return difference.empty() ? 0 : 1;
#else
  std::ifstream answer(arguments[1].c_str(), std::ios::binary);
  if (!answer) return failure;
  std::string rules;
  for (size_t index = 3; index < arguments.size(); index++) rules += arguments[index] + " ";
  const std::string difference = firstDifference(std::cin, answer, readRules(rules));
  std::ofstream message((arguments[2] + "/judgemessage.txt").c_str());
  message << difference << "\n";
  return difference.empty() ? 42 : 43;
#endif
}
