saintly_test(stress SOURCES parts_test.cpp)
saintly_test(trace SOURCES trace_test.cpp)
saintly_test(stress_reports LABEL slow SOURCES report_test.cpp)
saintly_test(stress_solutions LABEL full SOURCES diagnosis_test.cpp slips_test.cpp)
