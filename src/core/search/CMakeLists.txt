saintly_layer(CORE USES threads)
