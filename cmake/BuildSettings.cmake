set(CMAKE_CXX_EXTENSIONS OFF)

# CMake itself knows only Homebrew's usual place on a Mac.
list(APPEND CMAKE_SYSTEM_PREFIX_PATH $ENV{HOMEBREW_PREFIX})

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
  # -O3 makes the engine no faster and the build slower.
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)
endif()

if(CMAKE_CXX_COMPILER_LAUNCHER)  # A compiler cache does better without them.
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

if(SAINTLY_STRICT)
  add_compile_options(-Werror)
endif()

if(SAINTLY_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
elseif(SAINTLY_BUILD_COMMAND AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  # Loading shared libraries takes as long as some full-size games.
  include(CheckLinkerFlag)
  check_linker_flag(CXX -static SAINTLY_CAN_LINK_STATICALLY)
  if(SAINTLY_CAN_LINK_STATICALLY)
    set(SAINTLY_STATIC_FLAG -static)
  endif()
endif()
