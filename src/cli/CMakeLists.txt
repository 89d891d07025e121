saintly_layer(USES present EXCLUDE ^main ^manual)

add_executable(saintly_command main.cpp)
target_link_libraries(saintly_command PRIVATE saintly_cli)
set_target_properties(saintly_command PROPERTIES
  OUTPUT_NAME saintly RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_options(saintly_command PRIVATE ${SAINTLY_STATIC_FLAG})

if(CMAKE_CROSSCOMPILING)
  return()
endif()

add_executable(saintly_manual manual.cpp)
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
