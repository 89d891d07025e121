saintly_test(toolchain SOURCES faults_test.cpp)
saintly_test(toolchain_quick LABEL outside SOURCES c_family_test.cpp python_test.cpp
                                                   setup_test.cpp streams_test.cpp)
saintly_test(toolchain_full LABEL full SOURCES habits_test.cpp languages_test.cpp)
