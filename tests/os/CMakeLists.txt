add_executable(saintly_puppet puppet.cpp)
target_link_libraries(saintly_puppet PRIVATE saintly_os)
target_compile_options(saintly_puppet PRIVATE -O0)

saintly_test(os SOURCES aside_test.cpp files_test.cpp posix_files_test.cpp shell_test.cpp terminal_test.cpp)

# The sanitizers would catch the puppet's crashes, and swell its memory.
saintly_test(os_process LABEL outside SOURCES posix_process_test.cpp process_test.cpp)
file(GENERATE OUTPUT puppet_path.hpp CONTENT "#define SAINTLY_PUPPET R\"($<TARGET_FILE:saintly_puppet>)\"\n")
target_include_directories(test_os_process PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
add_dependencies(test_os_process saintly_puppet)
