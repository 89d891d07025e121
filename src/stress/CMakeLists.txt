target_sources(saintly_tools PRIVATE ../support/judge_tokens.cpp)
