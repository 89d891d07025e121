add_executable(look_ahead look_ahead.cpp)
target_link_libraries(look_ahead PRIVATE saintly::saintly)
