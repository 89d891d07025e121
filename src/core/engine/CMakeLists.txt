saintly_layer(CORE USES position text threads)
# Each instruction set compiles the same headers in a namespace of its own.
set_target_properties(saintly_engine_objects PROPERTIES UNITY_BUILD OFF)
