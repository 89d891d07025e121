saintly_test(library SOURCES
  cases_test.cpp characters_test.cpp game_test.cpp pasted_test.cpp ranking_test.cpp
  read_board_test.cpp stacks_text_test.cpp transcript_test.cpp)
