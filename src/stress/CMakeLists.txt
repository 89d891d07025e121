saintly_layer(USES generate os report)
