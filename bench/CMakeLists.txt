# Built as a contestant would build it, whatever the build type.
set(baseline "${CMAKE_CURRENT_BINARY_DIR}/baseline")
add_custom_command(
  OUTPUT "${baseline}"
  COMMAND "${CMAKE_CXX_COMPILER}" -std=c++20 -O2 "${CMAKE_CURRENT_SOURCE_DIR}/baseline.cpp" -o "${baseline}"
  DEPENDS baseline.cpp
  VERBATIM)
add_custom_target(saintly_baseline ALL DEPENDS "${baseline}")
