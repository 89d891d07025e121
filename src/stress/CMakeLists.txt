target_sources(saintly_tools PRIVATE
  boards.cpp java.cpp program.cpp shrink.cpp stress.cpp tester.cpp trial.cpp workers.cpp
  diagnosis/diagnose.cpp diagnosis/hint.cpp diagnosis/theory.cpp
  process/descendants.cpp process/runner.cpp process/runners.cpp process/supervisor.cpp
  report/excerpt.cpp report/json.cpp report/reason.cpp report/save.cpp report/text.cpp)
