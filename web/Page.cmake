# saintly_page(NAME OUTPUT [OPTIONS esbuild-option...] [DEPENDS file...])
#
# Bundles NAME/main.js and NAME/style.css, and all that they import, into the one HTML file OUTPUT.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  find_program(SAINTLY_ESBUILD esbuild REQUIRED)
  set(SAINTLY_BUNDLE "${SAINTLY_ESBUILD}" --bundle --minify --charset=utf8 --log-level=warning)

  function(saintly_page name output)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "OPTIONS;DEPENDS")
    set(web "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${web}/shared/*" "${web}/${name}/*")
    add_custom_command(
      OUTPUT "${output}"
      COMMAND ${SAINTLY_BUNDLE} "${web}/${name}/main.js" "${web}/${name}/style.css" --outdir=bundle
              ${arg_OPTIONS}
      COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS ${sources} ${arg_DEPENDS} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      VERBATIM)
  endfunction()
  return()
endif()

file(READ "${CMAKE_CURRENT_LIST_DIR}/shared/page.html" page)
file(READ bundle/style.css style)
file(READ bundle/main.js script)
string(REPLACE "<!-- style -->" "<style>${style}</style>" page "${page}")
string(REPLACE "<!-- script -->" "<script type=\"module\">${script}</script>" page "${page}")
file(WRITE "${OUTPUT}" "${page}")
