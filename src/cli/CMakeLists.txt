saintly_layer(USES package replay stress EXCLUDE ^main ^manual/)

find_path(SAINTLY_CLI11_DIR CLI/CLI.hpp REQUIRED NO_CMAKE_FIND_ROOT_PATH PATHS /usr/include)
saintly_use_headers(saintly_cli "${SAINTLY_CLI11_DIR}/CLI")

add_executable(saintly_command main.cpp)
target_link_libraries(saintly_command PRIVATE saintly_cli)
set_target_properties(saintly_command PROPERTIES
  OUTPUT_NAME saintly RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_options(saintly_command PRIVATE ${SAINTLY_STATIC_FLAG})

if(NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(manual)
endif()
