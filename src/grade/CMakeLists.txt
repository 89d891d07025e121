saintly_layer(USES mend)
