saintly_test(tools SOURCES check_test.cpp explain_test.cpp testlib_test.cpp words_test.cpp)
