saintly_layer(CORE USES engine reference text)
target_compile_definitions(saintly_game_objects PRIVATE SAINTLY_VERSION="${PROJECT_VERSION}")
