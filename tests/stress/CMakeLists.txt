saintly_test(stress SOURCES faults_test.cpp parts_test.cpp report_test.cpp)
saintly_test(stress_solutions LABEL outside
  SOURCES diagnosis_test.cpp grade_test.cpp habits_test.cpp slips_test.cpp sources_test.cpp)
