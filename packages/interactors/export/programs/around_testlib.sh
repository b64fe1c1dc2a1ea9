# Runs the testlib programs above as a Kattis output validator.
# Arguments: INPUT ANSWER FEEDBACK_DIR, three scores, and then the checker's own. The scores are that of a test for
# which no points are given, what one point is worth, and the most that a test earns. "none" stands for no score.
input=$1 answer=$2 feedback=$3 full=${4:-none} unit=${5:-none} most=${6:-none}
shift $(($# < 6 ? $# : 6))
output=$feedback/testlib_output
message=$feedback/judgemessage.txt
points='' percent=''
trap 'rm -f "$output"' EXIT

# Takes a testlib program's exit code. It ends the script unless the program accepted.
read_ending() {
  # The exit code of _pc(N) is N or 50 + N, so only the message tells it from the others.
  said=$(sed -n 's/.*partially correct (\([0-9]*\)).*/\1/p' "$message" | tail -n 1)
  if [ -n "$said" ] && { [ "$1" -eq $((said % 256)) ] || [ "$1" -eq $(((said + 50) % 256)) ]; }; then
    percent=$said points=''
    return
  fi
  case $1 in
    0) ;;
    7)
      points=$(sed -n 's/^.*points \([-+.0-9][-+.0-9eE]*\).*/\1/p;t
s/^\([-+.0-9][-+.0-9eE]*\).*/\1/p' "$message" | tail -n 1)
      percent=''
      [ -n "$points" ] || exit 1
      ;;
    1 | 2 | 4 | 8)
      # Python and Node exit with 1 when they crash, which is no verdict.
      grep -Eq '^Traceback \(most recent|^Node\.js v' "$message" && ! grep -Eq '^(AssertionError|EOFError)' "$message" && exit 1
      exit 43
      ;;
    *) exit 1 ;;
  esac
}

case $roles in
  *interactor*)
    : >"$output"
    interactor "$input" "$output" "$answer" 2>"$message"
    read_ending $?
    ;;
  *) cat >"$output" || exit 1 ;;
esac
case $roles in
  *checker*)
    checker "$input" "$output" "$answer" "$@" <"$output" >/dev/null 2>"$message"
    read_ending $?
    ;;
esac

awk -v points="$points" -v percent="$percent" -v full="$full" -v unit="$unit" -v most="$most" -v file="$feedback/score.txt" 'BEGIN {
  if ((points != "" && points == 0) || (percent != "" && (percent == 0 || (unit == "none" && percent < 100)))) exit 43
  if (unit == "none") exit 42
  if (points != "") score = points * unit
  else if (percent != "") score = percent * (full == "none" ? 100 : full) / 100
  else if (full != "none") score = full
  else exit 1
  if (most != "none" && score > most + 0) score = most
  printf "%.12g\n", score > file
  exit 42
}'
