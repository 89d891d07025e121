saintly_test(generate SOURCES change_test.cpp generate_test.cpp)
