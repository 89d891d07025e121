add_executable(saintly_manual completion.cpp main.cpp man_page.cpp)
target_link_libraries(saintly_manual PRIVATE saintly_cli)

set(man_page "${PROJECT_BINARY_DIR}/saintly.1")
set(completion "${PROJECT_BINARY_DIR}/saintly.bash")
add_custom_command(
  OUTPUT "${man_page}" "${completion}"
  COMMAND saintly_manual "${man_page}" words.bash
  COMMAND "${CMAKE_COMMAND}" -E cat "${CMAKE_CURRENT_SOURCE_DIR}/completion.bash" words.bash > "${completion}"
  DEPENDS saintly_manual completion.bash
  VERBATIM)
add_custom_target(saintly_manual_files ALL DEPENDS "${man_page}" "${completion}")
