saintly_layer(USES grade replay)

include("${PROJECT_SOURCE_DIR}/web/Page.cmake")
set(web "${PROJECT_SOURCE_DIR}/web")
add_custom_command(
  OUTPUT main.js style.css
  COMMAND ${SAINTLY_BUNDLE} "${web}/marks/main.js" "${web}/marks/style.css" --outdir=.
  DEPENDS "${web}/marks/main.js" "${web}/marks/style.css" "${web}/shared/styles/theme.css"
  VERBATIM)
saintly_embed(saintly_present MarksFiles BASE "${CMAKE_CURRENT_BINARY_DIR}"
              FILES main.js style.css)
