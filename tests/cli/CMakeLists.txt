saintly_test(cli SOURCES language_test.cpp layers_test.cpp parser_test.cpp usage_test.cpp)
