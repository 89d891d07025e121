saintly_layer(USES reference words)
