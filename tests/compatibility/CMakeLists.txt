saintly_test(compatibility SOURCES calls_test.cpp)

# Linked as its author would link it: with the library alone.
add_executable(program_for_1_0_0 program_for_1_0_0.cpp)
target_link_libraries(program_for_1_0_0 PRIVATE saintly::saintly)
add_test(NAME Compatibility.AProgramFor1.0.0 COMMAND program_for_1_0_0)
set_tests_properties(Compatibility.AProgramFor1.0.0 PROPERTIES LABELS inside)
