if(WIN32)
  saintly_layer(USES words EXCLUDE ^posix/)
  target_compile_definitions(saintly_os PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0601)

  # See the end of windows/call.cpp.
  set(do_in _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
  target_compile_definitions(saintly_os PRIVATE SAINTLY_NARROW_TO_PATH=__wrap_${do_in})
  target_link_options(saintly_os INTERFACE LINKER:--wrap=${do_in},--undefined=__wrap_${do_in})
else()
  saintly_layer(USES words EXCLUDE ^windows/)
endif()

find_package(Threads REQUIRED)
target_link_libraries(saintly_os PUBLIC Threads::Threads)
