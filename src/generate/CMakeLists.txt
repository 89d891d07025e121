target_sources(saintly_tools PRIVATE benchmark_kinds.cpp bug_finding_kinds.cpp kinds.cpp paint.cpp)
