saintly_test(replay SOURCES replay_test.cpp)

# The page, in a real browser. These need `npm ci`, and fail rather than pass unseen without it.
foreach(name board controls transcript)
  add_test(NAME Browser.${name} COMMAND node tests/web/${name}.test.js
           WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(Browser.${name} PROPERTIES
    TIMEOUT 600 LABELS outside ENVIRONMENT "SAINTLY=${PROJECT_BINARY_DIR}/saintly")
endforeach()
