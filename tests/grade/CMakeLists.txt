saintly_test(grade SOURCES sheet_test.cpp whole_test.cpp)
saintly_test(grade_marks LABEL outside SOURCES exam_test.cpp marks_test.cpp)
saintly_test(grade_feedback LABEL full SOURCES feedback_test.cpp)
