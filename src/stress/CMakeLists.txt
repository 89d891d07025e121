# The five folders beside this one are one layer until their code is parted.
file(GLOB_RECURSE sources ../judge/*.cpp ../diagnose/*.cpp ../mend/*.cpp ../grade/*.cpp ../present/*.cpp)
add_library(saintly_stress STATIC ${sources})
set_target_properties(saintly_stress PROPERTIES UNITY_BUILD OFF)
target_include_directories(saintly_stress PUBLIC ..)
target_link_libraries(saintly_stress PUBLIC saintly_package saintly_replay)
saintly_embed(saintly_stress MendFiles BASE "${PROJECT_SOURCE_DIR}/src/mend"
              FILES edits/slips.txt hosts/host.h hosts/host.py hosts/Host.java)

include("${PROJECT_SOURCE_DIR}/web/Page.cmake")
set(web "${PROJECT_SOURCE_DIR}/web")
add_custom_command(
  OUTPUT main.js style.css
  COMMAND ${SAINTLY_BUNDLE} "${web}/marks/main.js" "${web}/marks/style.css" --outdir=.
  DEPENDS "${web}/marks/main.js" "${web}/marks/style.css" "${web}/shared/styles/theme.css"
  VERBATIM)
saintly_embed(saintly_stress MarksFiles BASE "${CMAKE_CURRENT_BINARY_DIR}"
              FILES main.js style.css)
