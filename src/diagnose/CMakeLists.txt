saintly_layer(USES judge package)
