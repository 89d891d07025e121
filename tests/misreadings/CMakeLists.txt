saintly_test(misreadings SOURCES catalogue_test.cpp)
