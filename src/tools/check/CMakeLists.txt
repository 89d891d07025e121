saintly_layer(USES explain misreadings)
