saintly_test(compatibility SOURCES calls_test.cpp)

# Linked as its author would link it: with the library alone.
foreach(version 1_0_0 1_1_0 1_2_0)
  add_executable(program_for_${version} program_for_${version}.cpp)
  target_link_libraries(program_for_${version} PRIVATE saintly::saintly)
  target_compile_options(program_for_${version} PRIVATE ${test_options})
  add_test(NAME Compatibility.AProgramFor${version} COMMAND program_for_${version})
  set_tests_properties(Compatibility.AProgramFor${version} PROPERTIES LABELS inside)
endforeach()
