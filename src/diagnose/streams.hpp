#pragma once

#include <map>
#include <string>

#include "judge/run.hpp"
#include "judge/solution.hpp"
#include "judge/source.hpp"

namespace saintly::stress {

// The call sync_with_stdio(false), if the source mixes the streams of C and C++, and passes a
// board without that call which it fails with it.
Findings FindUnsyncedStreams(const Solution& solution, const JudgedRun& failure, Lab& lab);


// The files that a source might open, if it were to.
struct FileNames {
  struct Mention {
    std::string path;  // As the source has it.
    int line = 0;      // 0 if several lines have it.
  };

  std::map<std::string, Mention> mentions;  // By the name without its folder.
  std::string text_without_folders;         // The source, with "in.txt" for "D:/contest/in.txt".
};

// Its strings, and what could be put before a string such as ".in" or "%s.out".
FileNames FileNamesIn(const Source& source);


// Where the program takes the board from and puts its answer, if those are not the judge's places.
// Both are seen in runs: the source only says which names are worth trying.
Findings FindOpenedFiles(const Solution& solution, const JudgedRun& failure, const RunLog& log,
                         Lab& lab);

}  // namespace saintly::stress
