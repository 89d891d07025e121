target_sources(saintly PRIVATE avx2.cpp avx512.cpp paths.cpp)
