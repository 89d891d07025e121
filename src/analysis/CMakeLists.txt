target_sources(saintly_tools PRIVATE
  check_report.cpp explain_report.cpp explanation.cpp json.cpp json_reports.cpp narration.cpp
  picture.cpp readings_report.cpp suspects.cpp testlib.cpp trial.cpp verdict.cpp wording.cpp)
