# shellcheck shell=bash
# Bash completion for saintly.
#
# _saintly_words SUBCOMMAND PLACE, which the build appends to this file, prints what may stand at
# a place: as an <option>, as an <argument>, or after the option that PLACE names. It prints <file>
# for a file's name, and fails if there is no such place.

# Adds those of the words that fit what has been typed.
_saintly_offer() {
  local typed=$1 words=$2 word
  if [[ $words == '<file>' ]]; then
    compopt -o filenames 2>/dev/null
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$typed")
  else
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -W "$words" -- "$typed")
  fi
}

_saintly() {
  local typed=${2-${COMP_WORDS[COMP_CWORD]}} before=$((COMP_CWORD - 1))
  local subcommand=solve words
  COMPREPLY=()
  if ((COMP_CWORD > 1)) && _saintly_words "${COMP_WORDS[1]}" '<option>' >/dev/null; then
    subcommand=${COMP_WORDS[1]}
  fi
  # Bash splits --option=value into three words.
  if [[ ${COMP_WORDS[before]} == = ]]; then before=$((before - 1)); fi

  if [[ " ${COMP_WORDS[*]:0:COMP_CWORD} " == *' -- '* ]]; then
    words='<file>'
  elif words=$(_saintly_words "$subcommand" "${COMP_WORDS[before]}"); then
    typed=${typed#=}
  elif [[ $typed == -* ]]; then
    words=$(_saintly_words "$subcommand" '<option>')
    if ((COMP_CWORD == 1)); then words+=' --version'; fi
  else
    words=$(_saintly_words "$subcommand" '<argument>')
    if ((COMP_CWORD == 1)); then _saintly_offer "$typed" "$(_saintly_words '<subcommand>')"; fi
  fi
  _saintly_offer "$typed" "$words"
}

complete -F _saintly saintly
