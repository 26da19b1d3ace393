#!/bin/sh
# Makes general-words.txt from SCOWL 2020.12.07: sh make-general-words.sh /usr/share/dict/scowl
set -eu
export LC_ALL=C
here=$(cd "$(dirname "$0")" && pwd)
names=$(mktemp)
cd "$1"

# Up to size 35 a word is common, and a name only if names.txt says so. A rarer word goes if SCOWL has it as a name too.
cat english-upper.[1-5]0 english-proper-names.[45]0 american-upper.50 american-proper-names.50 | tr A-Z a-z >"$names"
words() { for size; do cat "english-words.$size" "american-words.$size" "british-words.$size"; done; }
{ words 10 20 35; words 40 50 55 60 | grep -vxFf "$names" | grep '....'; } >"$names.words"
grep -v '^[#[]' "$here/names.txt" | tr -s ', ' '\n' >"$names"

{
  echo '# Made by make-general-words.sh from the lower-case words of SCOWL, less names. See general-words.LICENSE.'
  grep -x '[a-z][a-z][a-z]*' "$names.words" | grep -vxFf "$names" | sort -u | paste -sd ' ' | sed 's/ /, /g' |
    fold -sw 120 | sed 's/, *$//'
} >"$here/general-words.txt"
rm "$names" "$names.words"
