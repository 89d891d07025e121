# Each folder is a layer, and names the layers that it uses: see docs/architecture.md.
include(Layer)

# The public library needs only the standard library.
add_library(saintly STATIC)
add_library(saintly::saintly ALIAS saintly)
target_compile_features(saintly PUBLIC cxx_std_20)
target_include_directories(saintly PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
foreach(layer position text threads reference engine game generate search)
  add_subdirectory(core/${layer})
endforeach()

if(NOT SAINTLY_BUILD_COMMAND)
  return()
endif()

# The rest is not installed, and is free to change.
include(Embed)
foreach(layer words misreadings check report replay)
  add_subdirectory(tools/${layer})
endforeach()

if(EMSCRIPTEN)
  add_subdirectory(wasm)
else()
  foreach(layer os package judge diagnose mend grade present cli)
    add_subdirectory(${layer})
  endforeach()
endif()
