saintly_test(sandbox LABEL outside SOURCES class_test.cpp edits_test.cpp)
saintly_test(sandbox_tools LABEL full SOURCES tools_test.cpp)
