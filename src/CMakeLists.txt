# The public library needs only the standard library.
add_library(saintly STATIC
  game/game.cpp game/version.cpp
  reference/position.cpp reference/round.cpp reference/rules.cpp reference/table.cpp
  text/decoder.cpp text/escape.cpp text/read_board.cpp text/read_transcript.cpp text/scanner.cpp
  text/write.cpp)
add_library(saintly::saintly ALIAS saintly)
target_compile_features(saintly PUBLIC cxx_std_20)
target_include_directories(saintly
  PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
  PRIVATE .)
set_target_properties(saintly PROPERTIES POSITION_INDEPENDENT_CODE ON)
set_property(SOURCE game/version.cpp PROPERTY COMPILE_DEFINITIONS SAINTLY_VERSION="${PROJECT_VERSION}")
add_subdirectory(engine)

if(NOT SAINTLY_BUILD_COMMAND)
  return()
endif()

find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
include(Embed)

# What the command does, apart from its arguments. Not installed, and free to change.
add_library(saintly_tools STATIC)
target_include_directories(saintly_tools PUBLIC .)
# Only the headers: see support/format.hpp.
get_target_property(fmt_headers fmt::fmt-header-only INTERFACE_INCLUDE_DIRECTORIES)
target_include_directories(saintly_tools SYSTEM PUBLIC ${fmt_headers})
target_link_libraries(saintly_tools PUBLIC saintly nlohmann_json::nlohmann_json Threads::Threads)
set(common_headers <algorithm> <chrono> <filesystem> <functional> <map> <optional> <string> <vector>)
target_precompile_headers(saintly_tools PRIVATE ${common_headers})
foreach(part support misreadings analysis generate stress judge viewer cli)
  add_subdirectory(${part})
endforeach()
