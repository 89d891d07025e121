target_sources(saintly_tools PRIVATE programs.cpp validate.cpp)

include("${PROJECT_SOURCE_DIR}/tools/Expand.cmake")
set(expanded "${CMAKE_CURRENT_BINARY_DIR}/expanded")
set(reference reference/table.cpp reference/rules.cpp reference/round.cpp reference/position.cpp)
saintly_expand(OUTPUT "${expanded}/submission.cpp" ENTRY judge/programs/submission.cpp SOURCES ${reference})
saintly_expand(OUTPUT "${expanded}/literal.cpp" ENTRY judge/programs/literal.cpp SOURCES ${reference})
saintly_expand(OUTPUT "${expanded}/validator.cpp" ENTRY judge/programs/validator.cpp
               SOURCES text/escape.cpp judge/validate.cpp)
saintly_embed(ExpandedFiles BASE "${expanded}" FILES submission.cpp literal.cpp validator.cpp)
saintly_embed(BaselineFiles BASE "${PROJECT_SOURCE_DIR}/bench" FILES baseline.cpp)
