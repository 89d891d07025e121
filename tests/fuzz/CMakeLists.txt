if(NOT SAINTLY_SANITIZE OR NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  return()
endif()

# The readers are compiled again, as only the fuzzer wants them to report their coverage.
file(GLOB readers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/core/text/*.cpp")
add_library(fuzzed_readers OBJECT ${readers})
set_target_properties(fuzzed_readers PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(fuzzed_readers PUBLIC saintly_text)
target_compile_options(fuzzed_readers PUBLIC -fsanitize=fuzzer)

add_executable(readers_fuzzer readers_fuzzer.cpp)
target_link_libraries(readers_fuzzer PRIVATE fuzzed_readers -fsanitize=fuzzer)

# Seeds given as a list are only read, so every run starts from the same ones.
file(GLOB seeds "${PROJECT_SOURCE_DIR}/data/samples/*")
list(JOIN seeds "," seeds)
add_test(NAME Fuzz.Readers
         COMMAND readers_fuzzer -seed=1 -runs=40000 -max_len=256 "-seed_inputs=${seeds}"
                 "-dict=${CMAKE_CURRENT_SOURCE_DIR}/readers.dict")
set_tests_properties(Fuzz.Readers PROPERTIES TIMEOUT 300 LABELS inside)
