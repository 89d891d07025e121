saintly_layer(USES check generate os)
