# saintly_expand(OUTPUT file ENTRY file [SOURCES file...] [COMPACT])
#
# Makes one C++ file, at build time, that needs nothing but the standard library. It holds the
# opening comment of ENTRY, the standard headers, SOURCES and the rest of ENTRY. Each quoted #include
# is replaced by its file the first time, and dropped after that. Files are named as #include names
# them: from src/core/, src/, include/ or the root.
#
# COMPACT is for a file that must fit a judge's limit. It leaves out the indented lines of comment,
# and keeps those that introduce a file, a class or a free function.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(saintly_expand)
    cmake_parse_arguments(PARSE_ARGV 0 arg COMPACT "OUTPUT;ENTRY" SOURCES)
    list(JOIN arg_SOURCES "," sources)
    add_custom_command(
      OUTPUT "${arg_OUTPUT}"
      COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DENTRY=${arg_ENTRY}"
              "-DSOURCES=${sources}" "-DCOMPACT=${arg_COMPACT}" "-DOUTPUT=${arg_OUTPUT}"
              -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPFILE "${arg_OUTPUT}.d"
      VERBATIM)
  endfunction()
  return()
endif()

cmake_minimum_required(VERSION 3.21)

# Sets `text` to the file's contents, or to nothing if it has been read before.
function(read_once name)
  foreach(folder src/core src include .)
    set(path "${ROOT}/${folder}/${name}")
    if(EXISTS "${path}")
      break()
    endif()
  endforeach()
  get_property(read GLOBAL PROPERTY files_read)
  set(text "")
  if(NOT path IN_LIST read)
    set_property(GLOBAL APPEND PROPERTY files_read "${path}")
    file(READ "${path}" text)
    string(REPLACE "#pragma once\n" "" text "${text}")
  endif()
  set(text "${text}" PARENT_SCOPE)
endfunction()

# Sets `expanded` to `text`, under its name and after the files that it includes. An #include
# below an #if stays in its place.
function(expand name text)
  set(before "")
  set(heading "\n// ---- ${name} ----\n\n")
  while(text MATCHES "\n#include \"([^\"]+)\"[^\n]*")
    set(directive "${CMAKE_MATCH_0}")
    expand_file("${CMAKE_MATCH_1}")
    string(FIND "${text}" "${directive}" position)
    string(SUBSTRING "${text}" 0 ${position} above)
    if(above MATCHES "\n#if")
      string(REPLACE "${directive}" "${expanded}" text "${text}")
    else()
      string(REPLACE "${directive}" "" text "${text}")
      string(APPEND before "${expanded}")
    endif()
  endwhile()
  set(expanded "${before}${heading}${text}" PARENT_SCOPE)
endfunction()

function(expand_file name)
  read_once("${name}")
  set(expanded "")
  if(NOT text STREQUAL "")
    expand("${name}" "\n${text}")
  endif()
  set(expanded "${expanded}" PARENT_SCOPE)
endfunction()

string(REPLACE "," ";" sources "${SOURCES}")
set(body "")
foreach(source IN LISTS sources)
  expand_file("${source}")
  string(APPEND body "${expanded}")
endforeach()

read_once("${ENTRY}")
string(REGEX MATCH "^(//[^\n]*\n)+" comment "${text}")
string(LENGTH "${comment}" length)
string(SUBSTRING "${text}" ${length} -1 text)
expand("${ENTRY}" "\n${text}")
string(APPEND body "${expanded}")

if(COMPACT)
  string(REGEX REPLACE "\n +//[^\n]*" "" body "${body}")
endif()

# The standard library's headers have no dot in their names. Others, such as a CPU's, stay put.
set(standard_header "#include <[a-z_]+>\n")
string(REGEX MATCHALL "${standard_header}" headers "${body}")
string(REGEX REPLACE "${standard_header}" "" body "${body}")
list(REMOVE_DUPLICATES headers)
list(SORT headers)
list(JOIN headers "" headers)

# A namespace that one file closes and the next opens stays open.
string(REGEX MATCHALL "namespace saintly[A-Za-z_:]*" namespaces "${body}")
list(REMOVE_DUPLICATES namespaces)
foreach(namespace IN LISTS namespaces)
  string(REGEX REPLACE "}  // ${namespace}\n((\n|//[^\n]*\n)*)${namespace} {" "\\1" body "${body}")
endforeach()

string(REGEX REPLACE "\n\n\n+" "\n\n" whole "${comment}\n${headers}${body}")
file(WRITE "${OUTPUT}" "${whole}")

get_property(read GLOBAL PROPERTY files_read)
list(PREPEND read "${OUTPUT}:")
list(TRANSFORM read REPLACE "([ #])" "\\\\\\1")
list(JOIN read " " rule)
file(WRITE "${OUTPUT}.d" "${rule}\n")
