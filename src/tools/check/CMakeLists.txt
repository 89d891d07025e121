saintly_layer(USES misreadings)
