saintly_layer(USES words)

find_package(Threads REQUIRED)
target_link_libraries(saintly_os PUBLIC Threads::Threads)
