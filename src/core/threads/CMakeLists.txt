saintly_layer(CORE)
