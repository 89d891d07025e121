saintly_layer(USES check generate os EXCLUDE ^programs/)

# Static if possible, because every shared library slows every start of the command.
find_path(MINIZIP_INCLUDE_DIR minizip/zip.h REQUIRED)
find_library(MINIZIP_LIBRARY NAMES libminizip.a minizip REQUIRED)
find_library(MINIZIP_ZLIB_LIBRARY NAMES libz.a z REQUIRED)
target_include_directories(saintly_package SYSTEM PRIVATE "${MINIZIP_INCLUDE_DIR}")
target_link_libraries(saintly_package PRIVATE "${MINIZIP_LIBRARY}" "${MINIZIP_ZLIB_LIBRARY}")

include(Expand)
set(expanded "${CMAKE_CURRENT_BINARY_DIR}/expanded")
saintly_expand(OUTPUT "${expanded}/submission.cpp" ENTRY package/programs/submission.cpp COMPACT)
saintly_expand(OUTPUT "${expanded}/literal.cpp" ENTRY package/programs/literal.cpp
               SOURCES reference/table.cpp reference/rules.cpp reference/round.cpp
                       reference/position.cpp)
saintly_expand(OUTPUT "${expanded}/validator.cpp" ENTRY package/programs/validator.cpp
               SOURCES text/escape.cpp package/validate.cpp)
saintly_embed(saintly_package ExpandedFiles BASE "${expanded}" FILES submission.cpp literal.cpp validator.cpp)
saintly_embed(saintly_package BaselineFiles BASE "${PROJECT_SOURCE_DIR}/bench" FILES baseline.cpp)
saintly_embed(saintly_package StatementFiles BASE "${CMAKE_CURRENT_SOURCE_DIR}" FILES statement.md)
saintly_embed(saintly_package SearchedBoardFiles BASE "${CMAKE_CURRENT_SOURCE_DIR}/test_set" FILES deepest-cascade.in)
