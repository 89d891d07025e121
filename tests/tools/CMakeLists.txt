saintly_test(tools SOURCES check_test.cpp explain_test.cpp)
