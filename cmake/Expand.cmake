# cmake -DROOT=checkout -DENTRY=file -DOUTPUT=file -P Expand.cmake
#
# Makes one small C++ file that needs nothing but the standard library, and OUTPUT.d for the build.
# Each quoted #include is replaced by its file the first time, and dropped after that. To fit a
# judge's limit on size, it leaves out all that a release build ignores: comments but for ENTRY's
# opening one, indentation, assertions, and what lies between `#ifndef NDEBUG` and its `#endif`.
cmake_minimum_required(VERSION 3.21)

# Sets `text` to the file's code, or to nothing if it has been read before.
function(read_once name)
  foreach(folder src/core include .)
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
    string(REPLACE "#pragma once\n" "" text "\n${text}")
    string(REGEX REPLACE " *//[^\n]*|/\\*[a-z_]+=\\*/" "" text "${text}")
    string(REGEX REPLACE "\n#ifndef NDEBUG\n[^#]*(#include[^#]*)*#endif" "" text "${text}")
    string(REGEX REPLACE "\n *(static_)?assert\\([^;]*\\);" "" text "${text}")
  endif()
  set(text "${text}" PARENT_SCOPE)
endfunction()

# Sets `expanded` to the file's code, with the files that it includes in their places.
function(expand name)
  read_once("${name}")
  while(text MATCHES "\n#include \"([^\"]+)\"")
    set(directive "${CMAKE_MATCH_0}")
    expand("${CMAKE_MATCH_1}")
    string(REPLACE "${directive}" "${expanded}" text "${text}")
  endwhile()
  set(expanded "${text}" PARENT_SCOPE)
endfunction()

expand("${ENTRY}")

# The standard library's headers have no dot in their names. Others, such as a CPU's, stay put.
set(standard_header "#include <[a-z_]+>\n")
string(REGEX MATCHALL "${standard_header}" headers "${expanded}")
string(REGEX REPLACE "${standard_header}" "" body "${expanded}")
list(REMOVE_DUPLICATES headers)
list(SORT headers)
list(JOIN headers "" headers)

string(REGEX REPLACE " +" " " body "${body}")
string(REGEX REPLACE "\n[\n ]+" "\n" body "${body}")

file(READ "${ROOT}/${ENTRY}" entry)
string(REGEX MATCH "^(//[^\n]*\n)+" comment "${entry}")
file(WRITE "${OUTPUT}" "${comment}#undef NDEBUG\n#define NDEBUG\n${headers}${body}")

get_property(read GLOBAL PROPERTY files_read)
list(PREPEND read "${OUTPUT}:")
list(TRANSFORM read REPLACE "([ #])" "\\\\\\1")
list(JOIN read " " rule)
file(WRITE "${OUTPUT}.d" "${rule}\n")
