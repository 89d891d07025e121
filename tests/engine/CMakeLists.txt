saintly_test(engine SOURCES answers_test.cpp comparison.cpp comparison_test.cpp)
add_dependencies(test_engine saintly_baseline)
