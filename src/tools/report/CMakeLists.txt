saintly_layer(USES check)

find_path(SAINTLY_JSON_DIR nlohmann/json.hpp REQUIRED NO_CMAKE_FIND_ROOT_PATH PATHS /usr/include)
saintly_use_headers(saintly_report "${SAINTLY_JSON_DIR}/nlohmann")
