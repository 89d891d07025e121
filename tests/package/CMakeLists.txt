saintly_test(package SOURCES destination_test.cpp layouts_test.cpp statement_test.cpp
                             test_set_test.cpp validate_test.cpp zip_test.cpp)
saintly_test(judging LABEL outside SOURCES programs_test.cpp)
