saintly_test(stress SOURCES parts_test.cpp report_test.cpp)
saintly_test(stress_solutions LABEL outside SOURCES diagnosis_test.cpp sources_test.cpp)
