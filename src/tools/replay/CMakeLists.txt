saintly_layer(USES report)

include("${PROJECT_SOURCE_DIR}/web/Page.cmake")
saintly_page(replay "${CMAKE_CURRENT_BINARY_DIR}/replay.html")
saintly_embed(saintly_replay PageFiles BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES replay.html)
