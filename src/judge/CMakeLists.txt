saintly_layer(USES package)
