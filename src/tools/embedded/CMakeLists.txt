saintly_layer()
saintly_embed(saintly_embedded SampleFiles BASE "${PROJECT_SOURCE_DIR}/data/samples"
              FILES 1.in 1.ans 2.in 2.ans 3.in 3.ans 4.in 4.ans)
