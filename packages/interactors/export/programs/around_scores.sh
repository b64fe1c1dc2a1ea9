# Runs the output validator above, and leaves a score.txt exactly if this package's format wants one.
# Arguments: INPUT ANSWER FEEDBACK_DIR, three scores, and then the validator's own. The first score is the test's
# full one, and the second is 0 if the test earns nothing. "none" stands for no score.
input=$1 answer=$2 feedback=$3 full=${4:-none} unit=${5:-none}
shift $(($# < 6 ? $# : 6))
validator "$input" "$answer" "$feedback" "$@"
code=$?

score=$(cat "$feedback/score.txt" 2>/dev/null)
multiplier=$(cat "$feedback/score_multiplier.txt" 2>/dev/null)
rm -f "$feedback/score.txt" "$feedback/score_multiplier.txt"
if [ $code -eq 42 ] && [ "$unit" != none ]; then
  awk -v score="$score" -v multiplier="${multiplier:-1}" -v full="$full" -v unit="$unit" 'BEGIN {
    if (score == "" && full == "none") exit 1
    printf "%.12g\n", (unit == 0 ? 0 : score != "" ? score : multiplier * full)
  }' >"$feedback/score.txt" || exit 1
fi
exit $code
