find_package(CLI11 REQUIRED)

add_library(saintly_cli STATIC
  arguments.cpp common.cpp help.cpp parser.cpp
  commands/check.cpp commands/explain.cpp commands/generate.cpp commands/package.cpp
  commands/readings.cpp commands/replay.cpp commands/solve.cpp commands/stress.cpp
  commands/submission.cpp commands/validate.cpp)
target_link_libraries(saintly_cli PUBLIC saintly_tools PRIVATE CLI11::CLI11)
target_precompile_headers(saintly_cli PRIVATE ${common_headers})
if(SAINTLY_SANITIZE)  # With their checks added, this takes longer to optimise than to run.
  target_compile_options(saintly_cli PRIVATE -O0)
endif()

add_executable(saintly_command main.cpp)
target_link_libraries(saintly_command PRIVATE saintly_cli)
set_target_properties(saintly_command PROPERTIES
  OUTPUT_NAME saintly RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_options(saintly_command PRIVATE ${SAINTLY_STATIC_FLAG})

add_subdirectory(manual)
