# cmake -DFAST=file -DOUTPUT=folder -P variants.cmake
#
# Writes every program that the command prints or packages. The wrong and slow ones are edits of
# plain.cpp, and an edit that no longer fits stops the build. What the user chooses is left as a
# @BLANK@, which src/package/problem.cpp fills in.
cmake_minimum_required(VERSION 3.21)

# edit(NAME TEXT BEFORE AFTER...) writes NAME.cpp: the variable TEXT, with each BEFORE replaced.
function(edit name text)
  set(text "${${text}}")
  math(EXPR last "${ARGC} - 1")
  foreach(after RANGE 3 ${last} 2)
    math(EXPR before "${after} - 1")
    string(FIND "${text}" "${ARGV${before}}" first_place)
    string(FIND "${text}" "${ARGV${before}}" last_place REVERSE)
    if(first_place EQUAL -1 OR NOT first_place EQUAL last_place)
      message(FATAL_ERROR "To make ${name}.cpp, this must be found exactly once: ${ARGV${before}}")
    endif()
    string(REPLACE "${ARGV${before}}" "${ARGV${after}}" text "${text}")
  endforeach()
  file(WRITE "${OUTPUT}/${name}.cpp" "${text}")
  set(${name} "${text}" PARENT_SCOPE)
endfunction()

file(READ "${CMAKE_CURRENT_LIST_DIR}/validator.cpp" validator)
edit(validator validator
     "kMaxRows = 2000;" "kMaxRows = @ROWS@;"
     "kMaxStacks = 20;" "kMaxStacks = @STACKS@;"
     "kMaxSpecials = 20;" "kMaxSpecials = @SPECIALS@;"
     "kValid = 42;" "kValid = @VALID@;")

# Without "inline", GCC would inline nothing, and the plain solution would take four times as long.
set(optimise [[
#if defined(__GNUC__) && !defined(__clang__) && !defined(__OPTIMIZE__)
#pragma GCC optimize("O2,inline")  // Some judges compile without -O2.
#endif
]])

# solution(NAME FILE) writes NAME.cpp for a judge, and sets `opening` to its opening comment.
macro(solution name file)
  file(READ "${file}" ${name})
  string(REGEX MATCH "^(//[^\n]*\n)+" opening "${${name}}")
  edit(${name} ${name} "${opening}" "${opening}${optimise}"
       "kSpecialPicksActivate = false;" "kSpecialPicksActivate = @READING@;")
endmacro()

solution(fast "${FAST}")
solution(plain "${CMAKE_CURRENT_LIST_DIR}/plain.cpp")

# Each variant passes the samples, and has its own opening comment.
set(otherwise "// Otherwise it is the plain solution of Saintly (MIT licence).\n")

edit(other_reading plain
     "${opening}" "// Wrong on purpose: it takes the other side of the open reading.\n${otherwise}"
     "@READING@" "!@READING@")

edit(alphabetical_ties plain
     "${opening}" "// Wrong on purpose: on equal scores, types rank A to F.\n${otherwise}"
     "{kX, kY, kA, kC, kE, kB, kD, kF}" "{kX, kY, kA, kB, kC, kD, kE, kF}")

edit(least_column_first plain
     "${opening}" "// Wrong on purpose: the least cell is the leftmost, then the lowest.\n${otherwise}"
     "p.row < least.row || (p.row == least.row && p.stack < least.stack)"
     "p.stack < least.stack || (p.stack == least.stack && p.row < least.row)")

edit(no_special_priority plain
     "${opening}" "// Wrong on purpose: special moves compete with ordinary ones on score.\n${otherwise}"
     "    if (IsOrdinary(type) && best.type >= kX) break;  // a special move beats every ordinary one\n"
     "")

edit(single_special plain
     "${opening}" "// Wrong on purpose: one special coin is enough.\n${otherwise}"
     "count < 2 ||" "count < 1 ||")

edit(sixteen_bit_score plain
     "${opening}" "// Wrong on purpose: a score is kept in 16 bits.\n${otherwise}"
     "const int score = Play(" "const std::uint16_t score = Play(")

edit(wave_cap plain
     "${opening}" "// Wrong on purpose: a cascade is cut off after 10,000 waves.\n${otherwise}"
     "int Cascade() {\n" "int Cascade() {\n  const unsigned last_wave = wave + 10000;\n"
     "    if (cleared.empty()) return score;"
     "    if (wave == last_wave) cleared.clear();\n    if (cleared.empty()) return score;")

edit(literal plain
     "${opening}" "// Too slow on purpose: it copies the whole board for every try, and finds all of its groups\n// in every wave, as a literal simulation does.\n${otherwise}"
     "    SaveDownTo(s, s.height);" "    SaveDownTo(s, 0);"
     "clears it if it is large enough.\nvoid Merge(Cell start) {"
     "clears it if it is removable.\nvoid Merge(Cell start, bool is_active) {"
     "  if (static_cast<int>(group.size()) <" "  if (!is_active || static_cast<int>(group.size()) <"
     "Merge(p);\n    }\n" [[Merge(p, true);
    }
    for (int j = 0; j < Width(); ++j) {
      for (int i = 0; i < stacks[j].height; ++i) {
        if (stacks[j].seen[i] != wave) Merge({i, j}, false);
      }
    }
]])
