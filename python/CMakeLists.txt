# The Python module, which pip builds through pyproject.toml. See docs/python.md.
cmake_minimum_required(VERSION 3.21)
project(saintly_python LANGUAGES CXX)
if(MSVC)
  message(FATAL_ERROR "Saintly needs GCC or Clang, not MSVC: on Windows, install it inside WSL.")
endif()
option(SAINTLY_PORTABLE "On Linux, put the C++ library into the module, for other machines" OFF)

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
find_package(nanobind CONFIG REQUIRED)
find_package(Threads REQUIRED)

# -O3 makes the engine no faster and the build slower.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

# As a subproject, the root builds the library alone.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
add_subdirectory(.. library EXCLUDE_FROM_ALL)
set(CMAKE_UNITY_BUILD OFF)

nanobind_add_module(_native STABLE_ABI NOMINSIZE NB_SUPPRESS_WARNINGS native/batch.cpp native/module.cpp)
target_compile_options(_native PRIVATE -Wall -Wextra -Wshadow $<$<BOOL:${SAINTLY_STRICT}>:-Werror>)
target_link_libraries(_native PRIVATE saintly::saintly Threads::Threads)
# The module shows only its entry point, so its C++ library cannot mix with another module's.
if(SAINTLY_PORTABLE AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(_native PRIVATE -static-libstdc++
    "LINKER:--gc-sections,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/native/exports.map")
endif()

install(TARGETS _native LIBRARY DESTINATION saintly)
