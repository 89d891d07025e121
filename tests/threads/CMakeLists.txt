saintly_test(threads LABEL threads SOURCES commands_test.cpp engine_test.cpp ../search/threads_test.cpp)
