#!/usr/bin/env bash
# Measures the figures that the manual gives for stress and mending.
# Needs saintly on the PATH, jq, patch, a C++ compiler, Python and Java.
# usage: measure.sh [singles] [pairs] [shrinker] [mutants] [slips] [mending] [unseen] [fresh]
# The last three take a choice of slips, as in mending:a1,c3, and $EDIT_SECONDS for a busy machine.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
plain=$here/../../solutions/plain.cpp
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
mapfile -t names < <(saintly readings | awk '/^  [a-z]/ { print $1 }')

# Runs stress, and sets verdict, named (sorted, with commas), hint, size, coins and seconds.
stress() {
  local TIMEFORMAT=%1R
  seconds=$({ time saintly stress --json "$@" >report.json || true; } 2>&1)
  read -r verdict named hint size coins < <(jq -r '
    (.board // "0 0" | split("\n")[0] | split(" ") | map(tonumber)) as [$rows, $stacks]
    | [.verdict, (.misreadings | sort | join(",") | sub("^$"; "-")), .hint.name // "-",
       "\($rows)x\($stacks)", $rows * $stacks] | join(" ")' report.json)
}

sorted() { tr , '\n' <<<"$1" | LC_ALL=C sort | paste -sd,; }

# Prints one line for the last run, and marks it if it did not name just $2.
row() {
  local mark=ok
  [[ $named == "$(sorted "$2")" && $verdict != accepted ]] || mark=MISSED
  echo "$mark $seconds $1 $verdict $size named:$named hint:$hint"
}

# Passes its input on, and shows it on standard error meanwhile.
show() { while read -r line; do echo "$line" && echo "  $line" >&2; done; }

summary() {
  show | sort -k2n | awk -v what="$1" '
    { right += $1 == "ok"; seconds[NR] = $2 }
    END { printf "%s: %d of %d right; median %.1f s, slowest %.1f s\n",
                 what, right, NR, seconds[int((NR + 1) / 2)], seconds[NR] }'
}

# The same choices on every machine.
state=1
draw() {
  state=$((state * 48271 % 2147483647))
  drawn=${names[state % ${#names[@]}]}
}

singles() {
  for name in "${names[@]}"; do
    stress -- saintly solve --reading "$name"
    row "$name" "$name"
  done | summary "Single misreadings"
}

# Whether some board tells the readings $1 from $2.
differ() {
  for board in boards/*; do
    [[ $(saintly solve "$board" --reading "$1") == $(saintly solve "$board" --reading "$2") ]] ||
      return 0
  done
  return 1
}

pairs() {
  mkdir -p boards
  cp "$here"/../cases/rules/*.in boards
  for seed in {1..200}; do saintly generate small-specials --seed "$seed" >"boards/z$seed"; done
  local tried=0 first pair
  while ((tried < 100)); do
    draw && first=$drawn && draw && pair=$first,$drawn
    if ! differ "$pair" "$first" || ! differ "$pair" "$drawn"; then continue; fi
    stress -- saintly solve --reading "$pair"
    row "$pair" "$pair"
    tried=$((tried + 1))
  done | summary "Pairs"
}

shrinker() {
  local tried=0 seed=0 kinds=(uniform specials-on-top)
  while ((tried < 100)); do
    draw && seed=$((seed + 1))
    saintly generate "${kinds[seed % 2]}" --rows 20 --stacks 10 --seed "$seed" >board.txt
    [[ $drawn != special-picks-activate ]] || continue
    [[ $(saintly solve board.txt --reading "$drawn") != $(saintly solve board.txt) ]] || continue
    stress --board board.txt -- saintly solve --reading "$drawn"
    echo "$coins $seconds $drawn $size"
    tried=$((tried + 1))
  done | show | sort -n | awk '
    { small += $1 <= 40; coins[NR] = $1 }
    END { printf "Shrinker: %d of %d end at 40 coins or fewer; median %d, largest %d\n",
                 small, NR, coins[int((NR + 1) / 2)], coins[NR] }'
}

mutants() {
  grep '^[a-z]' "$here/mutants.txt" | while read -r name expected script; do
    sed "$script" "$plain" >mutant.cpp
    "${CXX:-c++}" -std=c++20 -O2 mutant.cpp -o mutant
    stress -- ./mutant
    row "$name" "$expected"
  done | summary "Edits of the plain solution"
}

# A finding is false if it blames another line, or names a feature that slips.txt does not.
slips() {
  grep '^[A-Za-z]' "$here/programs/slips.txt" | while read -r file line feature script; do
    [[ $file == *.java ]] && right=Main.java || right=right.cpp
    sed "$script" "$here/programs/$right.txt" >"$file"
    stress "$file" --edit-seconds 0 </dev/null
    jq -r --arg line "$line" --arg feature "$feature" --arg row "$seconds $file $verdict" '
      [.findings[] | select(.line != null) | (.line | tostring) == $line] as $lines
      | [.findings[] | select(.kind == "common_feature") | .message | test($feature)] as $features
      | (if $lines + $features | all | not then "FALSE" elif $lines != [] then "line"
         elif $features != [] then "feature" elif .findings != [] then "other" else "nothing" end)
      + " \($row) " + ([.findings[] | "\(.kind):\(.line // "-") \(.message)"] | join(" "))' report.json
  done | show | awk '
    { count[$1]++ }
    END { printf "Slips: of %d, %d get the line, %d only a common feature, %d another cause, " \
                 "%d nothing, and %d something false\n", NR, count["line"], count["feature"],
                 count["other"], count["nothing"], count["FALSE"] }'
}

# Writes the wrong program of the slip $2, from the folder $1, and sets file and base.
write_slip() {
  base=$(jq -r .base <<<"$2")
  file=${base%.txt}
  [[ $base == *.txt ]] && base=$1/$base || base=$here/../mend/slips/$base.txt
  jq -j --rawfile text "$base" 'reduce .edits[] as [$old, $new] ($text; split($old) | join($new))' \
    <<<"$2" >"$file"
}

# A patch that does not give back the right program is tried on other boards than its check had.
judge_patch() {
  patch --quiet "$file" "$1" >&2 || { echo BAD && return; }
  if cmp --quiet <(tr -d ' \t' <"$file") <(tr -d ' \t' <"$base") && [[ $file != *.py ]] ||
    cmp --quiet "$file" "$base"; then
    echo exact
  elif saintly stress "$file" --seed 2 --max-rows 12 --seconds 30 --edit-seconds 0 >/dev/null; then
    echo patch
  else
    echo BAD
  fi
}

# Prints a line for each of the slips in the folder $1, or for those that $2 lists, and then sums up.
# Mending lasts from the saving of the board to that of the patch. CPU time is the whole command's.
mend_slips() {
  local TIMEFORMAT='%1U %1S' slip file base user system folder patch wall
  jq -c --arg only "$2" '.[] | select($only == "" or (.name | IN($only | split(",")[])))' \
    "$1/slips.json" | while read -r slip; do
    write_slip "$1" "$slip"
    read -r user system < <({ time saintly stress --json "$file" \
      --edit-seconds "${EDIT_SECONDS:-120}" </dev/null >report.json || true; } 2>&1)
    folder=$(jq -r .failure.folder report.json)
    patch=none wall=-
    if [[ -f $folder/fix.patch ]]; then
      wall=$(($(date -r "$folder/fix.patch" +%s) - $(date -r "$folder/board.txt" +%s)))
      patch=$(judge_patch "$folder/fix.patch" </dev/null)
    fi
    jq -r --argjson slip "$slip" --arg row "$patch $wall" --argjson cpu "[$user, $system]" '
      [.findings[] | select(.kind == "edit")] as $edits
      | (if any(.findings[].line; IN($slip.lines[])) then "line"
         elif .misreadings != [] then "rule" else "MISSED" end)
      + " \($row) \($cpu | add | round) \($slip.name) \($slip.base) "
      + ($edits | map("\(.line): \(.message | sub("^.*?tried. "; ""))") | join(" | "))' report.json
  done | show | sort -k3n | awk -v what="$3" '
    { found[$1]++; patches[$2]++ }
    $2 != "none" && $6 !~ /java/ { wall[++timed] = $3; cpu += $4 }
    END { printf "%s: of %d, %d get the true line and %d more the rule; %d get a patch, of which " \
                 "%d restore the right program and %d leave it wrong\n", what, NR, found["line"],
                 found["rule"], NR - patches["none"], patches["exact"], patches["BAD"]
          if (timed) printf "  Outside Java, a patch took a median of %d s by the clock; the whole " \
                            "command, a mean of %d s of CPU time\n", wall[int((timed + 1) / 2)],
                            cpu / timed }'
}

mending() { mend_slips "$here/../mend/slips" "$1" "Slips that the edits were designed on"; }
unseen() { mend_slips "$here/unseen" "$1" "Slips that were held out"; }
fresh() { mend_slips "$here/../mend/slips/held-out" "$1" "Slips in five more programs, also held out"; }

(($# > 0)) || set -- singles pairs shrinker mutants slips mending unseen fresh
for part in "$@"; do
  IFS=: read -r name choice <<<"$part"
  case $name in
    singles | pairs | shrinker | mutants | slips) "$name" ;;
    mending | unseen | fresh) "$name" "$choice" ;;
    *) echo "measure.sh: there is no part called $part" >&2 && exit 2 ;;
  esac
done
