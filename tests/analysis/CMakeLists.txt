saintly_test(analysis SOURCES check_test.cpp explain_test.cpp)
