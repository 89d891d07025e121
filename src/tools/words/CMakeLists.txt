saintly_layer(USES text)
saintly_embed(saintly_words SampleFiles BASE "${PROJECT_SOURCE_DIR}/data/samples"
              FILES 1.in 1.ans 2.in 2.ans 3.in 3.ans 4.in 4.ans)

# The layer uses only the headers of {fmt}: see say.hpp.
find_path(SAINTLY_FMT_DIR fmt/core.h REQUIRED NO_CMAKE_FIND_ROOT_PATH PATHS /usr/include)
saintly_use_headers(saintly_words "${SAINTLY_FMT_DIR}/fmt")
# Version 12 refuses the format.h of this file after code that has formatted a string_view.
set_source_files_properties(say.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Each po/CODE.po becomes a .mo file, and its rule for plurals, which is a C expression, becomes code.
find_program(SAINTLY_MSGFMT msgfmt REQUIRED)
file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/po/*.po")
foreach(po IN LISTS catalogues)
  cmake_path(GET po STEM code)
  add_custom_command(
    OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/${code}"
    COMMAND "${SAINTLY_MSGFMT}" --check --no-hash --endianness=little -o ${code} "${po}"
    DEPENDS "${po}"
    VERBATIM)
  file(STRINGS "${po}" header REGEX "^\"Plural-Forms:")
  string(REGEX MATCH "plural=([^;\\]+)" rule "${header}")
  list(APPEND codes ${code})
  string(APPEND languages "SAINTLY_LANGUAGE(\"${code}\", ${CMAKE_MATCH_1})\n")
endforeach()
file(CONFIGURE OUTPUT languages.inc CONTENT "${languages}")
target_include_directories(saintly_words PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
saintly_embed(saintly_words TranslationFiles BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${codes})
