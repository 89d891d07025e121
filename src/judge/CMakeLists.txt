target_sources(saintly_tools PRIVATE
  programs.cpp validate.cpp
  package/destination.cpp package/layout.cpp package/markdown.cpp package/statement.cpp
  package/zip.cpp
  test_set/coverage.cpp test_set/dense.cpp test_set/extremes.cpp test_set/generated.cpp
  test_set/smallest.cpp test_set/test_set.cpp)

# Static if possible, because every shared library slows every start of the command.
find_path(MINIZIP_INCLUDE_DIR minizip/zip.h REQUIRED)
find_library(MINIZIP_LIBRARY NAMES libminizip.a minizip REQUIRED)
find_library(MINIZIP_ZLIB_LIBRARY NAMES libz.a z REQUIRED)
target_include_directories(saintly_tools SYSTEM PRIVATE "${MINIZIP_INCLUDE_DIR}")
target_link_libraries(saintly_tools PRIVATE "${MINIZIP_LIBRARY}" "${MINIZIP_ZLIB_LIBRARY}")

include(Expand)
set(expanded "${CMAKE_CURRENT_BINARY_DIR}/expanded")
saintly_expand(OUTPUT "${expanded}/submission.cpp" ENTRY judge/programs/submission.cpp COMPACT)
saintly_expand(OUTPUT "${expanded}/literal.cpp" ENTRY judge/programs/literal.cpp
               SOURCES reference/table.cpp reference/rules.cpp reference/round.cpp
                       reference/position.cpp)
saintly_expand(OUTPUT "${expanded}/validator.cpp" ENTRY judge/programs/validator.cpp
               SOURCES text/escape.cpp judge/validate.cpp)
saintly_embed(ExpandedFiles BASE "${expanded}" FILES submission.cpp literal.cpp validator.cpp)
saintly_embed(BaselineFiles BASE "${PROJECT_SOURCE_DIR}/bench" FILES baseline.cpp)
saintly_embed(StatementFiles BASE "${CMAKE_CURRENT_SOURCE_DIR}/package" FILES statement.md)
saintly_embed(SearchedBoardFiles BASE "${CMAKE_CURRENT_SOURCE_DIR}/test_set" FILES deepest-cascade.in)
