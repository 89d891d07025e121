# saintly_layer([CORE | HOT] [USES layer...] [EXCLUDE regex...])
#
# Makes the calling folder, NAME, a layer: the target saintly_NAME, built from every .cpp file below
# it. A target can include "NAME/file.hpp" only if it links that layer, or one that uses it.
# A CORE layer's code goes into libsaintly.a. CORE and HOT layers are optimised even in a quick build.
function(saintly_layer)
  cmake_parse_arguments(PARSE_ARGV 0 arg "CORE;HOT" "" "USES;EXCLUDE")
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME name)
  list(TRANSFORM arg_USES PREPEND saintly_)
  file(GLOB_RECURSE sources RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS *.cpp)
  foreach(pattern IN LISTS arg_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX "${pattern}")
  endforeach()

  # A folder that holds a link to this layer, and nothing else. Windows may allow no links.
  set(view "${PROJECT_BINARY_DIR}/layers/${name}")
  file(MAKE_DIRECTORY "${view}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${view}/${name}" SYMBOLIC RESULT failure)
  if(failure)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH view)
  endif()

  if(NOT arg_CORE)
    add_library(saintly_${name} STATIC ${sources})
    target_include_directories(saintly_${name} PUBLIC "${view}")
    target_link_libraries(saintly_${name} PUBLIC ${arg_USES} saintly)
    if(SAINTLY_QUICK AND NOT arg_HOT)
      target_compile_options(saintly_${name} PRIVATE -O0)
    endif()
    return()
  endif()

  add_library(saintly_${name} INTERFACE)
  target_include_directories(saintly_${name} INTERFACE "${view}" "${PROJECT_SOURCE_DIR}/include")
  target_compile_features(saintly_${name} INTERFACE cxx_std_20)
  target_link_libraries(saintly_${name} INTERFACE ${arg_USES})
  if(sources)
    add_library(saintly_${name}_objects OBJECT ${sources})
    target_link_libraries(saintly_${name}_objects PRIVATE saintly_${name})
    set_target_properties(saintly_${name}_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_sources(saintly PRIVATE $<TARGET_OBJECTS:saintly_${name}_objects>)
  endif()
endfunction()

# saintly_use_headers(TARGET FOLDER)
#
# Lets a layer and its users include a header-only library, but nothing that lies beside it: a
# cross-compiler must not see the rest of the host's headers.
function(saintly_use_headers target folder)
  cmake_path(GET folder FILENAME name)
  set(view "${PROJECT_BINARY_DIR}/libraries/${name}")
  # This copies what a link leads to. Homebrew's links are relative, so a copied one would dangle.
  file(GLOB_RECURSE headers FOLLOW_SYMLINKS RELATIVE "${folder}" "${folder}/*")
  foreach(header IN LISTS headers)
    configure_file("${folder}/${header}" "${view}/${name}/${header}" COPYONLY NO_SOURCE_PERMISSIONS)
  endforeach()
  target_include_directories(${target} SYSTEM PUBLIC "${view}")
endfunction()
