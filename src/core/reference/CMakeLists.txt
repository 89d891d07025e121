saintly_layer(CORE USES position)
