# A program built as a contestant would build it, whatever the build type.
function(saintly_yardstick name source)
  add_custom_command(
    OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/${name}"
    COMMAND "${CMAKE_CXX_COMPILER}" -std=c++20 -O2 ${ARGN} "${source}" -o ${name}
    DEPENDS "${source}"
    VERBATIM)
  add_custom_target(saintly_${name} DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/${name}")
endfunction()

saintly_yardstick(baseline "${PROJECT_SOURCE_DIR}/solutions/plain.cpp")

file(CONFIGURE OUTPUT empty.cpp CONTENT "int main() {}\n")
saintly_yardstick(empty "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp" ${SAINTLY_STATIC_FLAG})

add_custom_command(
  OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/submission.cpp"
  COMMAND saintly_command submission --fast > submission.cpp
  DEPENDS saintly_command
  VERBATIM)
saintly_yardstick(submission "${CMAKE_CURRENT_BINARY_DIR}/submission.cpp")

add_executable(benchmark benchmark.cpp slow_boards.cpp table.cpp timing.cpp)
add_executable(benchmark_features features/features.cpp timing.cpp)
add_executable(benchmark_feature_calls features/calls.cpp)
target_link_libraries(benchmark_feature_calls PRIVATE saintly::saintly)
foreach(program benchmark benchmark_features)
  target_link_libraries(${program} PRIVATE saintly_cli saintly_engine)
  target_include_directories(${program} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_link_options(${program} PRIVATE ${SAINTLY_STATIC_FLAG})
  target_compile_definitions(${program} PRIVATE
    SAINTLY_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SAINTLY_BINARY_DIR="${PROJECT_BINARY_DIR}")
endforeach()

add_custom_target(saintly_bench)
add_dependencies(saintly_bench benchmark saintly_baseline saintly_empty saintly_submission)

add_subdirectory(search)
