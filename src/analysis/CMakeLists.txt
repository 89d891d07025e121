target_sources(saintly_tools PRIVATE json.cpp verdict.cpp wording.cpp)
