# cmake -DROOT=checkout -DENTRY=file -DOUTPUT=file -P Expand.cmake
#
# Makes one small C++ file that needs nothing but the standard library, and OUTPUT.d for the build.
# Each quoted #include is replaced by its file the first time, and dropped after that. To fit a
# judge's limit on size, it leaves out all that a release build ignores: comments but for ENTRY's
# opening one, needless spaces, assertions, and what lies between `#ifndef NDEBUG` and its `#endif`.
# It also shortens the names that ENTRY does not use.
cmake_minimum_required(VERSION 3.21)

# Drops each space of `text` that has a word or a bracket on one side and punctuation on the other.
function(squeeze)
  string(REGEX REPLACE "\n +" "\n" text "${text}")
  # Spaces in a directive, or that may be in a string, hide as @ meanwhile.
  while(text MATCHES "\n#[^\n ]* | [^\n]*\"")
    string(REGEX REPLACE "(\n#[^\n ]*) " "\\1@" text "${text}")
    string(REGEX REPLACE " ([^\n]*\")" "@\\1" text "${text}")
  endwhile()
  set(word "[][A-Za-z0-9_(){},;]")
  set(punctuation "[^A-Za-z0-9_' ]")
  string(REGEX REPLACE "(${word}) (${punctuation})" "\\1\\2" text "${text}")
  string(REGEX REPLACE "(${punctuation}) (${word})" "\\1\\2" text "${text}")
  string(REPLACE "@" " " text "${text}")
  set(text "${text}" PARENT_SCOPE)
endfunction()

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
    string(REGEX REPLACE "}  // namespace (saintly[A-Za-z_:]*)" "}`\\1`" text "${text}")  # See below.
    string(REGEX REPLACE " *//[^\n]*|/\\*[a-z_]+=?\\*/" "" text "${text}")
    string(REGEX REPLACE "\n#ifndef NDEBUG\n[^#]*(#include[^#]*)*#endif" "" text "${text}")
    string(REGEX REPLACE "\n *(static_)?assert\\([^;]*\\);" "" text "${text}")
    if(NOT name STREQUAL ENTRY)
      squeeze()
    endif()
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

# Our style marks a name as ours: CamelCase, kConstant, member_ or SAINTLY_MACRO. Each such name in
# `body` becomes a letter and a number, unless `kept` has it.
function(shorten_names kept)
  string(REGEX REPLACE "[A-Za-z0-9_]+" "`\\0`" body "${body}")
  string(REGEX MATCHALL "`(k?[A-Z][a-z][A-Za-z0-9]+|[a-z][a-z_]+_|SAINTLY_[A-Z_]+)`" names "${body}")
  list(REMOVE_DUPLICATES names)
  string(REGEX REPLACE "[A-Za-z0-9_]+" "`\\0`" kept "${kept}")
  set(count 0)
  foreach(name IN LISTS names)
    if(NOT kept MATCHES "${name}")
      math(EXPR letter "67 + ${count} % 18")  # C to T, as B0 and U16 are taken.
      math(EXPR number "${count} / 18")
      math(EXPR count "${count} + 1")
      string(ASCII ${letter} letter)
      string(REPLACE "${name}" "${letter}${number}" body "${body}")
    endif()
  endforeach()
  string(REPLACE "`" "" body "${body}")
  set(body "${body}" PARENT_SCOPE)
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

# A namespace that one file closes and the next opens stays open. Its end is marked }`NAME`.
string(REGEX MATCHALL "`saintly[A-Za-z_:]*`" marks "${body}")
list(REMOVE_DUPLICATES marks)
foreach(mark IN LISTS marks)
  string(REPLACE "`" "" name "${mark}")
  string(REPLACE "}${mark}\nnamespace ${name}{\n" "" body "${body}")
  string(REPLACE "${mark}" "" body "${body}")
endforeach()

# A line goes on after an opening brace or a comma, and a closing brace joins the statement before.
string(REGEX REPLACE "([{,])\n([^#])" "\\1\\2" body "${body}")
string(REGEX REPLACE ";\n}" ";}" body "${body}")

file(READ "${ROOT}/${ENTRY}" entry)
shorten_names("${entry}")
string(REGEX MATCH "^(//[^\n]*\n)+" comment "${entry}")
file(WRITE "${OUTPUT}" "${comment}#undef NDEBUG\n#define NDEBUG\n${headers}${body}")

get_property(read GLOBAL PROPERTY files_read)
list(PREPEND read "${OUTPUT}:")
list(TRANSFORM read REPLACE "([ #])" "\\\\\\1")
list(JOIN read " " rule)
file(WRITE "${OUTPUT}.d" "${rule}\n")
