if(WIN32)
  saintly_layer(USES words EXCLUDE ^posix/ ^process/)
  target_compile_definitions(saintly_os PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0601)
else()
  saintly_layer(USES words EXCLUDE ^windows/)
endif()

find_package(Threads REQUIRED)
target_link_libraries(saintly_os PUBLIC Threads::Threads)
