target_sources(saintly PRIVATE isa/avx2.cpp isa/avx512.cpp paths.cpp)
