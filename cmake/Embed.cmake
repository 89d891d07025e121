# saintly_embed(TARGET FUNCTION BASE folder FILES name...)
#
# Builds the named files of a folder into a target, as `saintly::EmbeddedFiles FUNCTION()`.
# They may be made at build time by a custom command of the calling folder.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(saintly_embed target function)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" BASE FILES)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp")
    list(TRANSFORM arg_FILES PREPEND "${arg_BASE}/" OUTPUT_VARIABLE paths)
    list(JOIN arg_FILES "," names)
    add_custom_command(
      OUTPUT "${output}"
      COMMAND "${CMAKE_COMMAND}" "-DFUNCTION=${function}" "-DBASE=${arg_BASE}" "-DNAMES=${names}"
              "-DOUTPUT=${output}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS ${paths} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      VERBATIM)
    target_sources(${target} PRIVATE "${output}")
  endfunction()
  return()
endif()

string(REPLACE "," ";" names "${NAMES}")
set(entries "")
foreach(name IN LISTS names)
  file(READ "${BASE}/${name}" hex HEX)
  file(SIZE "${BASE}/${name}" size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "    {\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"words/embedded.hpp\"
#pragma GCC diagnostic ignored \"-Woverlength-strings\"
namespace saintly {
EmbeddedFiles ${FUNCTION}() {
  static constexpr EmbeddedFile kFiles[] = {
${entries}  };
  return kFiles;
}
}  // namespace saintly
")
