# The playground: this layer as WebAssembly, inside a worker's script, inside one page.
saintly_layer(USES replay generate EXCLUDE "^main")

add_executable(saintly_calls main.cpp)
target_link_libraries(saintly_calls PRIVATE saintly_wasm)
target_link_options(saintly_calls PRIVATE
  --no-entry -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sMODULARIZE -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sEXPORTED_FUNCTIONS=_Answer,_malloc,_free)

include("${PROJECT_SOURCE_DIR}/web/Page.cmake")
set(here "${CMAKE_CURRENT_BINARY_DIR}")
set(worker "${PROJECT_SOURCE_DIR}/web/playground/engine/worker.js")
add_custom_command(
  OUTPUT "${here}/worker.txt"
  COMMAND ${SAINTLY_BUNDLE} "${worker}" "--alias:built/loader=${here}/saintly_calls.js"
          --outfile=worker.txt
  DEPENDS saintly_calls "${worker}"
  VERBATIM)
saintly_page(playground "${PROJECT_BINARY_DIR}/saintly.html"
  OPTIONS "--alias:built/worker=${here}/worker.txt" "--alias:built/wasm=${here}/saintly_calls.wasm"
          --loader:.wasm=binary
  DEPENDS "${here}/worker.txt")
add_custom_target(saintly_playground ALL DEPENDS "${PROJECT_BINARY_DIR}/saintly.html")
