saintly_test(cli SOURCES files_test.cpp parser_test.cpp terminal_test.cpp usage_test.cpp)
target_link_libraries(test_cli PRIVATE saintly_cli)
