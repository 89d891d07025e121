saintly_test(judge SOURCES destination_test.cpp statement_test.cpp test_set_test.cpp validate_test.cpp)
saintly_test(judging LABEL outside SOURCES judging_test.cpp)
